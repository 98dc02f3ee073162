-- What a run left on disk: its steps and its pictures. trace/view/ describes
-- both formats. They keep one value to a line, which is all the JSON that is
-- read here, for pandoc 2 has no parser.

local page = require "page"

local run = {}

---@param path string A scenario, or a folder that `stpe draw` wrote.
---@param language? string The edition's, by default.
---@return string folder
function run.folder(path, language)
  language = language or page.edition
  local stem = page.locate(path):match("^(.*)%.scn$")
  return stem and ("%s/runs/%s/%s"):format(page.build, language, stem)
    or page.locate(path, language)
end

---@param arguments string
---@return string command For a reader to type, whatever their locale.
function run.command(arguments)
  return "build/stpe " .. arguments
    .. (page.edition == "en" and "" or " --lang " .. page.edition)
end

---@param json string The inside of a JSON string.
---@return string
local function unescape(json)
  return (json:gsub('\\"', '"'):gsub("\\u(%x%x%x%x)", function(number)
    return utf8.char(tonumber(number, 16))
  end))
end

---@class Step
---@field time string
---@field kind string
---@field thread string?
---@field sentence string
---@field file string?
---@field told string The time, the thread and the sentence.

---@param folder string
---@return Step[]
function run.steps(folder)
  local steps = {}
  for line in page.read(folder .. "/steps.json"):gmatch("\n({[^\n]*)") do
    local step = {}
    for key, value in line:gsub('\\"', "\\u0022"):gmatch('"(%l+)":"(.-)"') do
      step[key] = unescape(value)
    end
    step.told = step.time .. " " .. (step.thread and step.thread .. " " or "")
      .. step.sentence
    steps[#steps + 1] = step
  end
  return steps
end

---@param json string Packed pictures.
---@return fun(number: integer): string svg_of Counting from 0.
function run.unpack_pictures(json)
  local parts, pictures = {}, {}
  for line in json:gmatch("\n([^\n]*)") do
    parts[#parts + 1] = line:match('^"(.*)",?$')
    pictures[#pictures + 1] = line:match("^%[.*")
  end
  return function(number)
    local svg = {}
    for first, count in pictures[number + 1]:gmatch("(%d+),(%d+)") do
      table.move(parts, tonumber(first) + 1, tonumber(first) + tonumber(count),
        #svg + 1, svg)
    end
    return unescape(table.concat(svg))
  end
end

---@param dot_file string
---@return string svg
function run.render(dot_file)
  local drawn, packed =
    pcall(pandoc.pipe, page.build .. "/pack-pictures", { dot_file }, "")
  if not drawn then page.fail("dot cannot draw %s", dot_file) end
  return run.unpack_pictures(packed)(0)
end

return run
