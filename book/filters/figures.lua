-- The directives that draw: @still, @leader, @timeline, @figure and @stepper.

local code = require "code"
local excerpt = require "excerpt"
local markup = require "markup"
local page = require "page"
local playground = require "playground"
local run = require "run"
local stepper_data = require "stepper_data"
local words = require "words"

local figures = {}

local KEY_FRAMES = 3
local figure_count = 0

---@param directive Directive
---@param class string
---@param blocks any[]
---@param command string
---@return any block
local function figure(directive, class, blocks, command)
  if #directive.caption == 0 then
    page.fail("@%s needs a caption on the next line", directive.name)
  end
  figure_count = figure_count + 1
  local chapter = page.name:match("^0?(%d+)-")
  local label = words.say("figure.label",
    { number = (chapter and chapter .. "." or "") .. figure_count })
  directive.caption[1].content =
    pandoc.Inlines { pandoc.Span(label, { class = "label" }), pandoc.Space() }
    .. directive.caption[1].content
  table.insert(directive.caption, pandoc.Plain {
    code.command(directive:option("command") or command),
    playground.link(directive:file()),
    playground.java_link(directive:file()),
  })
  return code.exhibit("figure " .. class, blocks, directive, {
    id = "figure-" .. figure_count, role = "figure", ["aria-label"] = label,
    scenario = directive:file():match(".*%.scn$"),
  })
end

local image_count = 0

---A picture in a file of its own.
---@param svg string
---@param alt string
---@return any block
local function image(svg, alt)
  image_count = image_count + 1
  local path = ("stills/%s-%d.svg"):format(page.name, image_count)
  page.write(("%s/%s/%s"):format(page.site, page.edition, path), svg)
  return pandoc.Plain { pandoc.Image({ pandoc.Str(alt) }, path) }
end

---On the site a picture is inline, so that it follows the theme's colours.
---@param svg string
---@param alt string
---@param step? Step A frame's. A narrow page sets its sentence as text.
---@return any block
local function picture(svg, alt, step)
  return markup.div("picture", { pandoc.RawBlock("html", svg) }, {
    role = "img", tabindex = "0", ["aria-label"] = alt,
    style = "--width:" .. svg:match('width="([%d.]+)'),
    ["data-time"] = step and step.time, ["data-thread"] = step and step.thread,
    ["data-sentence"] = step and step.sentence,
  })
end

---@param directive Directive
---@param name string One of the files that `stpe draw` writes.
---@param alt string
---@param step? Step
---@return any block
local function drawn(directive, name, alt, step)
  local path = directive:file()
  local svg = run.render(run.folder(path) .. "/" .. name)
  local command = path:match("%.scn$")
    and run.command("draw " .. path .. " -o build/run")
      .. " && dot -Tsvg -O build/run/" .. name
    or ("dot -Tsvg -O %s/%s"):format(path, name)
  return figure(directive, directive.name,
    { picture(svg, directive:option("alt") or alt, step) }, command)
end

---@param steps Step[]
---@return string[]
local function told(steps)
  return pandoc.List(steps):map(function(step) return step.told end)
end

---Snippets are English in every edition, and a step has one number in all.
---@param directive Directive
---@return string[]
local function told_in_english(directive)
  return told(run.steps(run.folder(directive:file(), "en")))
end

---@param directive Directive
---@return integer? number Of the step that at= and after= pick.
local function chosen_step(directive)
  local at = directive:option("at")
  local lines = at and told_in_english(directive) or {}
  local after = at and directive:option("after")
  return at and excerpt.find(lines, at, after and excerpt.find(lines, after) + 1)
end

---@param directive Directive
---@return Step[]
local function steps_of(directive)
  return run.steps(run.folder(directive:file()))
end

---@param steps Step[]
---@param kind string
---@return string
local function account_of(steps, kind)
  return table.concat(told(pandoc.List(steps):filter(function(step)
    return step.kind == kind
  end)), "; ")
end

---@param directive Directive
---@return any block
function figures.still(directive)
  local steps = steps_of(directive)
  local number = chosen_step(directive) or page.fail("@still needs at=")
  return drawn(directive, ("frame-%04d.dot"):format(number),
    words.say("figure.frame-alt", { step = steps[number].told }), steps[number])
end

---@param directive Directive
---@return any block
function figures.leader(directive)
  return drawn(directive, "leader.dot", words.say("figure.leader-alt",
    { steps = account_of(steps_of(directive), "leader") }))
end

---@param directive Directive
---@return any block
function figures.timeline(directive)
  return drawn(directive, "timeline.dot", words.say("figure.timeline-alt",
    { steps = account_of(steps_of(directive), "task") }))
end

---@param directive Directive
---@return any block
function figures.figure(directive)
  local path = directive:file()
  local alt = directive:option("alt") or page.fail("@figure needs alt=")
  local made = path:match("^build/") and "make " .. path .. " && " or ""
  return figure(directive, "drawing",
    { picture(run.render(page.locate(path)), alt) },
    made .. "dot -Tsvg -O " .. path)
end

---The author's choice, or else a few of the steps that change most, spread
---over the run.
---@param directive Directive
---@param steps Step[]
---@return integer[]
local function key_steps(directive, steps)
  local keys, lines = {}, directive.options.key and told_in_english(directive)
  for index, snippet in ipairs(directive:all("key")) do
    keys[index] = excerpt.find(lines, snippet, (keys[index - 1] or 0) + 1)
  end
  if #keys > 0 then return keys end
  local telling = { heap = true, leader = true, task = true, fault = true }
  local candidates = {}
  for number, step in ipairs(steps) do
    if telling[step.kind] then candidates[#candidates + 1] = number end
  end
  local count = math.min(KEY_FRAMES, #candidates)
  for index = 1, count do
    keys[index] = candidates[(2 * index - 1) * #candidates // (2 * count) + 1]
  end
  if steps[#steps].kind == "fault" then keys[count] = #steps end
  return keys
end

---@param directive Directive
---@return any block
function figures.stepper(directive)
  local path, steps = directive:file(), steps_of(directive)
  local svg_of = run.unpack_pictures(page.read(run.folder(path) .. "/pictures.json"))
  local stills = pandoc.List(key_steps(directive, steps)):map(function(number)
    return image(svg_of(number),
      words.say("figure.frame-alt", { step = steps[number].told }))
  end)
  local show = directive:option("show") or "all"
  if not pandoc.List { "all", "no-sifts", "leader" }:includes(show) then
    page.fail("show= takes no-sifts or leader")
  end
  local blocks = stepper_data(path, chosen_step(directive) or 1, show)
  table.insert(blocks, 1, markup.div("stills", stills))
  return figure(directive, "steps", blocks, path:match("%.scn$")
    and run.command("view " .. path .. " -o build/run.html")
    or ("make %s/steps.json"):format(path))
end

return figures
