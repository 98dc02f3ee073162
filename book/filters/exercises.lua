-- A chapter's exercises, from the files that `make exercise` reads. They stand
-- before the recap, and a listing that gives one away is announced.

local Directive = require "directive"
local markup = require "markup"
local page = require "page"
local words = require "words"

local exercises = {}

local MARKDOWN = "markdown-citations-raw_html-raw_tex-tex_math_dollars"
  .. "-subscript-superscript"

---@class Exercise
---@field name string
---@field kind string
---@field module string
---@field functions string[]
---@field title string
---@field statement string
---@field hints string[]

local folder = ("chapters/%s/exercises/"):format(page.name)
---@type Exercise[]
local all = {}
---@type table<string, Exercise>
local named = {}

---@param file string
---@return string text Empty if there is no such file.
local function read_if_there(file)
  local found = io.open(folder .. file)
  if not found then return "" end
  found:close()
  return page.read(folder .. file)
end

for name, kind, module, functions in
  read_if_there("list.txt"):gmatch("%[([%l-]+)%]\n(%l+) (%S+)([^\n]*)") do
  named[name] = { name = name, kind = kind, module = module, functions = {},
    title = name, statement = "", hints = {} }
  all[#all + 1] = named[name]
  for word in functions:gmatch("%S+") do table.insert(named[name].functions, word) end
end

-- An exercise that has not been translated stays in English.
for _, language in ipairs { "en", page.edition } do
  local text = read_if_there(language .. ".md")
  for title, name, body in
    text:gmatch("# ([^\n]-) {#([%l-]+)}\n(.-\n)@reasoning\n") do
    local exercise = named[name] or page.fail("%slist.txt lacks %s", folder, name)
    local parts = {}
    for part in (body .. "@hint\n"):gmatch("(.-)@hint\n") do parts[#parts + 1] = part end
    exercise.title, exercise.statement = title, table.remove(parts, 1)
    exercise.hints = parts
  end
end

---@param markdown string
---@return any blocks
local function blocks_of(markdown)
  return pandoc.read(markdown, MARKDOWN).blocks
end

---@param exercise Exercise
---@return any block A div that boxes.lua makes a box of.
local function present(exercise)
  local blocks = blocks_of(exercise.statement)
  blocks:insert(pandoc.Para { pandoc.Code("make exercise EX=" .. exercise.name) })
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
    if exercise.kind == "write" and named[exercise.name] and shown[1] == exercise.module
      and shown:includes(exercise.functions[1]) then
      named[exercise.name] = nil
      if #found > 0 then found:insert(pandoc.Str(" · ")) end
      found:insert(pandoc.Link(exercise.title, "#exercise-" .. exercise.name))
    end
  end
  return found
end

---@return any blocks
local function section()
  local blocks = blocks_of(("## %s {#exercises}\n\n%s"):format(
    words.say("exercises.heading"),
    words.say("exercises.opening", { chapter = page.name:match("^0?(%d+)") })))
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
