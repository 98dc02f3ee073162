-- What a translated page takes from the English one.

local page = require "page"

local original = {}

---A heading with no {#id} takes the anchor of the English heading in the same
---place, so that a link means the same in every edition.
---@param blocks any A translated page's.
---@return any blocks
function original.lend_anchors(blocks)
  if page.edition == "en" or not page.exists_in("en", page.name .. ".md") then
    return blocks
  end
  local headings, fenced = {}, false
  for _, line in ipairs(page.read_lines(page.path_in("en", page.name .. ".md"))) do
    if line:match("^```") or line:match("^~~~") then fenced = not fenced end
    if not fenced and line:match("^#+ ") then headings[#headings + 1] = line end
  end
  local english = pandoc.read(table.concat(headings, "\n\n"),
    "markdown+gfm_auto_identifiers-raw_html").blocks
  local source, place = page.read(page.source), 0
  return blocks:walk { Header = function(header)
    place = place + 1
    if english[place] and not source:find("{#" .. header.identifier .. "}", 1, true) then
      header.identifier = english[place].identifier
    end
    return header
  end }
end

---A source file with its comments in the edition's language, line for line.
---@param path string
---@return string
function original.translate(path)
  local text = page.read(path)
  if page.edition == "en" then return text end
  return pandoc.pipe(page.build .. "/translate", { page.edition, path }, "")
end

---Snippets are English in every edition. They choose among the English lines,
---and the same lines of the translation are shown.
---@param directive Directive
---@param lines string[] What is shown.
---@param text_in fun(language: string): string
---@return string[] lines For the snippets to search.
function original.lines(directive, lines, text_in)
  local quotes = directive.options
  if page.edition == "en"
    or not (quotes.from or quotes.to or quotes.before or quotes.mark) then
    return lines
  end
  local english = page.split_lines(text_in("en"))
  if #english ~= #lines then
    page.fail("this has %d lines, but %d in English", #lines, #english)
  end
  return english
end

return original
