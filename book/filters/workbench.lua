-- The workbench's page: every exercise's words, for book/workbench/ to show.

local exercise_files = require "exercise_files"
local line_breaks = require "line_breaks"
local markup = require "markup"
local page = require "page"
local words = require "words"

---@param markdown string
---@return string
local function html_of(markdown)
  local blocks = exercise_files.blocks_of(markdown):walk(line_breaks.prose)
  return pandoc.write(pandoc.Pandoc(blocks), "html", { wrap_text = "wrap-none" })
end

---@return table<string, string> headings Each chapter's, by its name.
local function chapter_headings()
  local headings = {}
  local list = ("%s/%s/contents.txt"):format(page.work, page.edition)
  for _, line in ipairs(page.read_lines(list)) do
    local name, number, heading = line:match("/(0?(%d+)-[^/ ]+)%.md (.*)")
    if name then
      headings[name] = ("%s · %s"):format(
        words.say("page.one-of-chapters", { number = number }),
        pandoc.utils.stringify(pandoc.read(heading).blocks))
    end
  end
  return headings
end

---@return any block
return function()
  local headings, chapters, exercises, anchors = chapter_headings(), {}, {}, {}
  for chapter in pairs(headings) do chapters[#chapters + 1] = chapter end
  table.sort(chapters)
  for _, chapter in ipairs(chapters) do
    for _, each in ipairs(exercise_files.read(chapter)) do
      exercises[#exercises + 1] = {
        name = each.name, chapter = chapter, kind = each.kind, subject = each.module,
        title = each.title, statement = html_of(each.statement),
        hints = pandoc.List(each.hints):map(html_of), reasoning = html_of(each.reasoning),
      }
      -- These let the build check the links that lead here.
      anchors[#anchors + 1] = pandoc.Span({}, { id = each.name })
    end
  end
  return markup.div("workbench", {
    markup.html('<link rel="stylesheet" href="../workbench/page.css"/>'),
    markup.html('<script src="../workbench/page.js" charset="utf-8" defer=""></script>'),
    markup.html("<noscript>%s</noscript>", words.say("workbench.needs-script")),
    markup.data("workbench-data",
      markup.json { exercises = exercises, chapters = headings }),
    pandoc.Div(pandoc.Plain(anchors), { hidden = "" }),
    markup.div("licences", exercise_files.blocks_of(words.say("workbench.licences"))),
  })
end
