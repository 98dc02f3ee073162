-- The playground's page, the ways into it, and the quizzes. A build without the
-- WebAssembly tools has none of them.

local markup = require "markup"
local original = require "original"
local page = require "page"
local words = require "words"

local playground = {}

local LEVELS = "book/playground/levels.txt"

---@param path string A table with # for comments.
---@return string[][] rows
local function read_table(path)
  local rows = {}
  for _, line in ipairs(page.read_lines(path)) do
    local row = {}
    for word in line:gsub("#.*", ""):gmatch("%S+") do row[#row + 1] = word end
    if row[1] then rows[#rows + 1] = row end
  end
  return rows
end

---A file's comments lean on the chapter round them, or give its bug away.
---@param path string
---@return string
local function without_comments(path)
  return (("\n" .. page.read(path)):gsub("\n#[^\n]*", ""):gsub("^\n+", ""))
end

---@return table[]
local function examples()
  return pandoc.List(read_table("book/playground/examples.txt")):map(function(row)
    return { name = row[1], scenario = ("# %s\n%s"):format(
      words.say("example." .. row[1]), without_comments(row[2])) }
  end)
end

---@return table[]
local function levels()
  return pandoc.List(read_table(LEVELS)):map(function(row)
    local stem = ("chapters/%s/bugs/%s"):format(row[2], row[1])
    return {
      name = row[1], chapter = row[2],
      scenario = without_comments(row[3] or stem .. ".scn"),
      patch = original.translate(stem .. ".patch"):match("\n(%+%+%+ .*)"),
    }
  end)
end

---@return any block
function playground.page()
  return markup.div("playground", {
    markup.html("<noscript>%s</noscript>", words.say("playground.needs-script")),
    markup.data("playground-data",
      markup.json { examples = examples(), levels = levels() }),
  })
end

---@param text string
---@return string
local function percent_encode(text)
  return (text:gsub("[^0-9A-Za-z._ -]", function(byte)
    return ("%%%02X"):format(byte:byte())
  end):gsub(" ", "+"))
end

---@param label string A key of the catalogue.
---@param field "scenario"|"level"
---@param value string
---@param tab? "java"
---@return any inline
local function link_to(label, field, value, tab)
  return pandoc.Link(words.say(label),
    ("playground.html#v=1&%s=%s%s"):format(
      field, percent_encode(value), tab and "&tab=" .. tab or ""),
    "", { class = tab and "edit-run as-" .. tab or "edit-run" })
end

---@param path string What a figure was drawn from.
---@return any? inline A link that opens it in the playground, if it can.
function playground.link(path)
  if not page.has_playground then return nil end
  if path:match("%.scn$") then
    return link_to("playground.edit", "scenario", original.translate(page.locate(path)))
  end
  for _, row in ipairs(read_table(LEVELS)) do
    if path == "build/bugs/" .. row[1] then
      return link_to("playground.play", "level", row[1])
    end
  end
  return nil
end

---@param path string What a figure was drawn from.
---@return any? inline A link to its Scenario.java, if it is a scenario.
function playground.java_link(path)
  if not (page.has_playground and path:match("%.scn$")) then return nil end
  local scenario = original.translate(page.locate(path))
  return link_to("playground.as-java", "scenario", scenario, "java")
end

---@param blocks any
---@return integer index Just before the recap and its heading, or else the end.
local function place_for_quiz(blocks)
  local _, recap = blocks:find_if(function(block)
    return block.t == "Div" and block.classes:includes("recap")
  end)
  if not recap then return #blocks + 1 end
  return blocks[recap - 1].t == "Header" and recap - 1 or recap
end

---Gives a chapter each quiz that `stpe quiz` says is its own.
---@param blocks any The page's.
function playground.add_quizzes(blocks)
  local chapter = page.has_playground and page.name:match("^0?(%d+)-")
  if not chapter then return end
  local list = pandoc.pipe(page.build .. "/stpe", { "quiz", "--lang", "en" }, "")
  for _, line in ipairs(page.split_lines(list)) do
    local kind = line:match("^(%l+) .*%(chapter " .. chapter .. "%)$")
    if kind then
      blocks:insert(place_for_quiz(blocks), markup.div("box quiz", {
        markup.div("box-title", { pandoc.Plain {
          pandoc.Span(words.say("quiz-box.kind"), { class = "kind" }),
        } }),
        pandoc.Para(words.say("quiz-box.lead")),
      }, { id = "quiz-" .. kind, quiz = kind }))
    end
  end
end

return playground
