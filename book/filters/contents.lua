-- The edition's pages in reading order, and the ways from one to another.

local markup = require "markup"
local page = require "page"
local words = require "words"

local contents = {}

---@class Entry
---@field name string
---@field part "front"|"chapters"|"practice"|"appendices"
---@field number string "3", "B", or empty.
---@field title any Inlines.

---@type Entry[]
local entries = {}
local here, appendix_count = 0, 0
local list = ("%s/%s/contents.txt"):format(page.work, page.edition)
for index, line in ipairs(page.read_lines(list)) do
  local name, heading = line:match("([^/ ]+)%.md (.*)")
  local block = pandoc.read(heading, "markdown-raw_html").blocks[1]
  local entry = { name = name, part = "front", number = "" }
  entry.title = block and block.t == "Header" and block.content
    or pandoc.Inlines(name)
  if name:match("^%d") then
    entry.part, entry.number = "chapters", name:match("^0?(%d+)")
  elseif name == "playground" or name == "workbench" then
    entry.part = "practice"
  elseif name ~= "index" then
    appendix_count = appendix_count + 1
    entry.part, entry.number = "appendices", string.char(64 + appendix_count)
  end
  entries[index] = entry
  if name == page.name then here = index end
end

contents.here = entries[here]
  or page.fail("this page is not a chapter, nor among APPENDICES in book/rules.mk")

---Such as "Chapter 3".
---@type string?
contents.kicker = contents.here.number ~= ""
  and words.say("page.one-of-" .. contents.here.part, { number = contents.here.number })
  or nil

---@param entry Entry
---@return any inline
local function link_to(entry)
  return pandoc.Link({
    pandoc.Span(entry.number, { class = "number" }), pandoc.Span(entry.title),
  }, entry.name .. ".html", "",
    { ["aria-current"] = entry == contents.here and "page" or nil })
end

---@param sections? any A list to hang under the current page.
---@return any block
function contents.list(sections)
  local blocks = {}
  for _, part in ipairs { "chapters", "practice", "appendices" } do
    local items = {}
    for _, entry in ipairs(entries) do
      if entry.part == part then
        items[#items + 1] = { pandoc.Plain { link_to(entry) },
          entry == contents.here and sections or nil }
      end
    end
    if #items > 0 then
      blocks[#blocks + 1] = markup.div("part", {
        pandoc.Para(words.say("page." .. part)), pandoc.BulletList(items),
      })
    end
  end
  return markup.div("contents", blocks)
end

---@param blocks any The page's.
---@return any? list Links to its sections.
local function sections_of(blocks)
  local items = {}
  for _, block in ipairs(blocks) do
    if block.t == "Header" and block.level == 2 then
      items[#items + 1] = pandoc.Plain { pandoc.Link(
        block.content:walk { Link = function(link) return link.content end },
        "#" .. block.identifier) }
    end
  end
  return #items > 0 and pandoc.BulletList(items) or nil
end

---@param entry Entry?
---@return table?
local function neighbour(entry)
  return entry and {
    url = entry.name .. ".html",
    title = entry.part == "front" and words.say("page.front") or entry.title,
  }
end

---@return table? link To this page in the other edition, if that has it.
local function other_edition()
  local other = page.edition == "en" and "zh" or "en"
  local file = contents.here.part == "practice" and "index.md" or page.name .. ".md"
  if not page.exists_in(other, file) then return nil end
  local catalogue = page.read(("trace/messages/%s/page.txt"):format(other))
  return {
    url = ("../%s/%s.html"):format(other, page.name),
    language = catalogue:match("\npage%.language = (%S+)"),
    name = catalogue:match("\npage%.edition = (%S+)"),
  }
end

---Gives the template what it needs to place the page in the book.
---@param document any
function contents.describe(document)
  local meta, entry = document.meta, contents.here
  meta.contents = pandoc.Blocks { contents.list(sections_of(document.blocks)) }
  meta.previous = neighbour(entries[here - 1])
  meta.next = neighbour(entries[here + 1])
  meta.pagetitle = pandoc.utils.stringify(entry.title)
  meta.other = other_edition()
  meta.part = entry.part
  meta.kicker = contents.kicker
end

return contents
