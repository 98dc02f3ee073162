-- A chapter's exercises, from the files that `make exercise` reads.

local page = require "page"

local exercise_files = {}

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
---@field reasoning string

---@param path string
---@return string text Empty if there is no such file.
local function read_if_there(path)
  local found = io.open(path)
  if not found then return "" end
  found:close()
  return page.read(path)
end

---@param chapter string Such as 03-heap.
---@return Exercise[]
function exercise_files.read(chapter)
  local folder = ("chapters/%s/exercises/"):format(chapter)
  local all, named = {}, {}
  for name, kind, module, functions in
    read_if_there(folder .. "list.txt"):gmatch("%[([%l-]+)%]\n(%l+) (%S+)([^\n]*)") do
    named[name] = { name = name, kind = kind, module = module, functions = {},
      title = name, statement = "", hints = {}, reasoning = "" }
    all[#all + 1] = named[name]
    for word in functions:gmatch("%S+") do table.insert(named[name].functions, word) end
  end

  -- An exercise that has not been translated stays in English.
  for _, language in ipairs { "en", page.edition } do
    local text = read_if_there(folder .. language .. ".md")
      :gsub("\n# ", "\n\f# ") .. "\f"
    for title, name, body, reasoning in
      text:gmatch("# ([^\n]-) {#([%l-]+)}\n(.-\n)@reasoning\n(.-)\f") do
      local exercise = named[name] or page.fail("%slist.txt lacks %s", folder, name)
      local parts = {}
      for part in (body .. "@hint\n"):gmatch("(.-)@hint\n") do
        parts[#parts + 1] = part
      end
      exercise.title, exercise.statement = title, table.remove(parts, 1)
      exercise.hints, exercise.reasoning = parts, reasoning
    end
  end
  return all
end

---@param markdown string
---@return any blocks
function exercise_files.blocks_of(markdown)
  return pandoc.read(markdown, MARKDOWN).blocks
end

return exercise_files
