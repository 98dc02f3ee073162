-- Turns a page as the author wrote it into the page that is read.

local Directive = require "directive"
local box = require "boxes"
local checkout = require "checkout"
local code = require "code"
local contents = require "contents"
local exercises = require "exercises"
local fit_table = require "tables"
local index_for_search = require "search"
local line_breaks = require "line_breaks"
local links = require "links"
local markup = require "markup"
local note_for_paper = require "paper"
local original = require "original"
local page = require "page"
local playground = require "playground"
local words = require "words"

---@type table<string, fun(directive: Directive): any>
local DIRECTIVES = {
  answer = function() return markup.div("answer-follows", {}) end,
  contents = function() return contents.list() end,
  playground = playground.page,
  workbench = require "workbench",
}
for _, module in ipairs { "listings", "outputs", "figures" } do
  for name, expand in pairs((require(module))) do DIRECTIVES[name] = expand end
end

---@param div any
---@return any block
local function expand(div)
  if not div.classes:includes("directive") then return box(div) end
  page.line = div.attributes.line
  local directive = Directive.parse(div)
  local handler = DIRECTIVES[directive.name]
    or page.fail("there is no directive @%s", directive.name)
  local block = handler(directive)
  directive:reject_unread_options()
  page.line = nil
  return block
end

---A directive out of place would otherwise be printed as prose.
---@param text any
local function reject_stray_markup(text)
  if DIRECTIVES[text.text:match("^@(%l+)$")] or text.text:match("^:::") then
    page.fail("%s must start a line, after a blank one", text.text)
  end
end

---@param meta any
local function add_words(meta)
  local labels = {}
  for key, wording in pairs(words.all) do
    labels[key:match("^page%.(.*)") or key] = pandoc.Inlines { pandoc.Str(wording) }
  end
  meta.words = labels
  meta.catalogue = pandoc.Blocks { markup.data("words", markup.json(words.all)) }
end

---@param document any
---@return any document
function Pandoc(document)
  local title = document.blocks[1]
  if not title or title.t ~= "Header" or title.level ~= 1 then
    page.fail("the first line must be # Title")
  end
  local written = original.lend_anchors(document.blocks):walk(checkout.choose)
  document.blocks = exercises.weave(written)
    :walk {
      Str = reject_stray_markup,
      Link = links.redirect,
      Header = function(header) page.claim_anchor(header.identifier) end,
    }
    :walk(line_breaks.prose)
    :walk { Div = expand }
    :walk(checkout.fold)
    :walk { CodeBlock = code.typed, Table = fit_table, Header = line_breaks.fit_heading }
  playground.add_quizzes(document.blocks)
  links.save(document.blocks)
  index_for_search(document.blocks)
  contents.describe(document)
  add_words(document.meta)
  note_for_paper(document)
  return document
end
