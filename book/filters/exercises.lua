-- A chapter's exercises. They stand before the recap, and a listing that gives
-- one away is announced.

local Directive = require "directive"
local code = require "code"
local exercise_files = require "exercise_files"
local markup = require "markup"
local page = require "page"
local words = require "words"

local exercises = {}

local all = exercise_files.read(page.name)
local blocks_of = exercise_files.blocks_of
---@type table<string, boolean>
local is_announced = {}

---@param exercise Exercise
---@return any inlines The ways to do it, the easiest first.
local function ways_into(exercise)
  local ways = pandoc.Inlines {}
  if page.has_playground then
    ways:insert(pandoc.Link(words.say("workbench.open"), "workbench.md#" .. exercise.name,
      "", { class = "edit-run to-workbench" }))
  end
  ways:insert(code.command("make exercise EX=" .. exercise.name))
  return ways
end

---@param exercise Exercise
---@return any block A div that boxes.lua makes a box of.
local function present(exercise)
  local blocks = blocks_of(exercise.statement)
  blocks:insert(pandoc.Plain { pandoc.Span(ways_into(exercise), { class = "ways" }) })
  for number, hint in ipairs(exercise.hints) do
    local label = words.say("exercises.hint", { number = number })
    blocks:insert(markup.folded("answer", label, blocks_of(hint)))
  end
  return pandoc.Div(blocks, pandoc.Attr("exercise-" .. exercise.name,
    { "exercise-" .. exercise.kind }, { title = exercise.title }))
end

---@param block any
---@return any inlines A link to each exercise that the block is first to give away.
local function given_away_by(block)
  local found = pandoc.Inlines {}
  if block.t ~= "Div" or not block.classes:includes("directive") then return found end
  page.line = block.attributes.line
  local directive = Directive.parse(block)
  page.line = nil
  local shown = pandoc.List(directive.name == "listing" and directive.arguments or {})
  for _, exercise in ipairs(all) do
    if exercise.kind == "write" and not is_announced[exercise.name]
      and shown[1] == exercise.module and shown:includes(exercise.functions[1]) then
      is_announced[exercise.name] = true
      if #found > 0 then found:insert(pandoc.Str(" · ")) end
      found:insert(pandoc.Link(exercise.title,
        (page.has_playground and "workbench.md#" or "#exercise-") .. exercise.name))
    end
  end
  return found
end

---@return any blocks
local function section()
  local blocks = blocks_of(("## %s {#exercises}\n\n%s"):format(
    words.say("exercises.heading"),
    words.say(page.has_playground and "workbench.opening" or "exercises.opening",
      { chapter = page.name:match("^0?(%d+)") })))
  blocks:extend(pandoc.List(all):map(present))
  return blocks
end

---@param blocks any A page as it was written.
---@return any blocks
function exercises.weave(blocks)
  if #all == 0 then return blocks end
  local woven = pandoc.Blocks {}
  for _, block in ipairs(blocks) do
    local offers = given_away_by(block)
    if #offers > 0 then
      offers:insert(1, pandoc.Span(words.say("exercises.try-first"), { class = "kind" }))
      woven:insert(pandoc.Div(pandoc.Plain(offers), { class = "try-first" }))
    elseif block.t == "Div" and block.classes:includes("recap") then
      woven:extend(section())
    end
    woven:insert(block)
  end
  return woven
end

return exercises
