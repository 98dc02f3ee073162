-- The directives that show a scenario, or what a program printed.

local code = require "code"
local excerpt = require "excerpt"
local markup = require "markup"
local original = require "original"
local page = require "page"
local playground = require "playground"
local run = require "run"
local stepper_data = require "stepper_data"
local words = require "words"

local outputs = {}

---@param directive Directive
---@param command string How a reader gets the same.
---@param text_in fun(language: string): string
---@return any block
local function show(directive, command, text_in)
  local lines = page.split_lines(text_in(page.edition))
  local shown = excerpt.choose(original.lines(directive, lines, text_in), directive)
  local language = directive.name == "narration" and "narration" or nil
  return code.exhibit("printed " .. directive.name, {
    code.panel({ code.command(directive:option("command") or command) },
      code.block(lines, language, shown)),
  }, directive)
end

---@param word string
---@return string
local function quote(word)
  if word:match("^[%w_./=:,+-]+$") then return word end
  return "'" .. word:gsub("'", [['\'']]) .. "'"
end

---@param command string[]
---@return string
local function command_line(command)
  return table.concat(pandoc.List(command):map(quote), " ")
end

---@param directive Directive
---@param command string[]
---@return fun(language: string): string output_in
local function execution(directive, command)
  local line = command_line(pandoc.List(command):map(function(word)
    return page.locate(word, "en")
  end))
  return function(language)
    local pipe = assert(io.popen(
      ("LC_ALL=C STPE_LANG=%s %s 2>&1 < /dev/null"):format(language, line)))
    local output = pipe:read("a")
    local _, _, status = pipe:close()
    local expected = directive:number("status") or 0
    if status ~= expected then
      page.fail("%s ended with status %d, not %d:\n%s",
        line, status, expected, output)
    end
    return output
  end
end

---@param path string A scenario, or a folder that stands for one.
---@param name string
---@return fun(language: string): string text_in
local function file_of_run(path, name)
  return function(language)
    return page.read(run.folder(path, language) .. "/" .. name)
  end
end

local has_stepper = {}
for name in page.read(page.source):gmatch("\n@stepper +(%S+)") do
  has_stepper[page.resolve(name)] = true
end

---Every run can be stepped through. One that the text gives no figure of its
---own has a stepper folded under its scenario.
---@param directive Directive
---@return any? block
local function folded_stepper(directive)
  local path = directive:file()
  if directive:option("steps") == "no" or has_stepper[path] then return nil end
  has_stepper[path] = true
  return markup.folded("folded-steps", words.say("listing.steps"),
    stepper_data(path, 1, "all"))
end

---@param directive Directive
---@return any block
function outputs.scenario(directive)
  local path = directive:file()
  local lines = page.read_lines(page.locate(path))
  local translated = page.split_lines(original.translate(page.locate(path)))
  return code.exhibit("listing", {
    code.panel({ pandoc.Span(path, { class = "path" }), playground.link(path) },
      code.block(translated, "scenario", excerpt.choose(lines, directive))),
    folded_stepper(directive),
  }, directive, { scenario = path })
end

---@param directive Directive
---@return any block
function outputs.summary(directive)
  local path = directive:file()
  return show(directive, "build/stpe run --summary " .. path,
    file_of_run(path, "summary.txt"))
end

---@param directive Directive
---@return any block
function outputs.narration(directive)
  local path = directive:file()
  return show(directive, run.command("run " .. path),
    file_of_run(path, "narration.txt"))
end

---@param directive Directive
---@return any block
function outputs.demo(directive)
  local program = page.resolve(directive.arguments[1] or "demo")
    :gsub("^chapters/", "build/%0")
  local command = { program, table.unpack(directive.arguments, 2) }
  local chapter = #command == 1 and program:match("/0?(%d+)-[^/]*/demo$")
  return show(directive,
    chapter and "make demo CH=" .. chapter or command_line(command),
    execution(directive, command))
end

---@param directive Directive
---@return any block
function outputs.stpe(directive)
  local command = pandoc.List { "build/stpe" }
  for _, word in ipairs(directive.arguments) do
    command:insert(word:match("%.scn$") and page.resolve(word) or word)
  end
  return show(directive, run.command(command_line { table.unpack(command, 2) }),
    execution(directive, command))
end

---@param directive Directive
---@return any block
function outputs.output(directive)
  local path = directive:file()
  return show(directive, "make " .. path, function(language)
    return page.read(page.locate(path, language))
  end)
end

return outputs
