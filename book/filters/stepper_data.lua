-- A run as the page carries it, for mountSteppers in trace/view/stepper.js.

local markup = require "markup"
local original = require "original"
local page = require "page"
local run = require "run"

local has_source = {}

---The C files that the steps visit, less those that the page has already.
---@param steps Step[]
---@return table<string, string>
local function new_sources(steps)
  local sources = {}
  for _, step in ipairs(steps) do
    if step.file and not has_source[step.file] then
      has_source[step.file] = true
      sources[step.file] = original.translate(step.file)
    end
  end
  return sources
end

---@param path string A scenario, or a folder that `stpe draw` wrote.
---@param first integer The step to open on.
---@param show string The filter to open with.
---@return any[] blocks
return function(path, first, show)
  local folder = run.folder(path)
  return {
    markup.data("stepper-sources", markup.json(new_sources(run.steps(folder)))),
    markup.data("stepper-run",
      ('{"start":%d,"show":"%s","steps":%s,"findings":%s,"drawn":%s}'):format(
        first - 1, show, page.read(folder .. "/steps.json"),
        page.read(folder .. "/findings.json"),
        page.read(folder .. "/pictures.json"))),
  }
end
