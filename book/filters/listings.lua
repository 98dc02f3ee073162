-- The directives that show source: @listing and @patch.

local c_source = require "c_source"
local code = require "code"
local excerpt = require "excerpt"
local java_source = require "java_source"
local markup = require "markup"
local original = require "original"
local page = require "page"
local words = require "words"

local listings = {}

---@param path string
---@return string[] english What names and snippets search.
---@return string[] shown The same lines, in the edition's language.
local function read_source(path)
  local file = page.locate(path)
  return page.read_lines(file), page.split_lines(original.translate(file))
end

---@param path string
---@param names string[]
---@param with_comments boolean
---@return string[] lines
---@return string[] translated
---@return string[] twins What follows each "// Java: ".
---@return table<string, string> methods Each name's, as Class.method.
local function gather(path, names, with_comments)
  local source, translation = read_source(path)
  if #names == 0 then return source, translation, {}, {} end
  local lines, translated, twins, methods = {}, {}, {}, {}
  for _, name in ipairs(names) do
    local found = c_source.find(source, name)
      or page.fail("%s does not define %s", path, name)
    local comment = table.concat(source, "\n", found.comment, found.first - 1)
    local twin = comment:gsub("\n//", ""):match(" Java: (%u.*)")
    twins[#twins + 1] = twin
    methods[name] = twin and java_source.parse(twin).label:match("^[^(]*")
    if #lines > 0 then lines[#lines + 1], translated[#lines + 1] = "", "" end
    local first = with_comments and found.comment or found.first
    table.move(translation, first, found.last, #lines + 1, translated)
    table.move(source, first, found.last, #lines + 1, lines)
  end
  return lines, translated, twins, methods
end

---Several C functions may share the work of one method.
---@param twins any A list of them.
---@return any twins Likewise.
local function distinct(twins)
  local seen = {}
  return twins:filter(function(twin)
    local is_new = not seen[twin.label]
    seen[twin.label] = true
    return is_new
  end)
end

---@param path string
---@param names string[]
---@param twins Twin[]
---@param methods table<string, string> For the search.
---@return any[] inlines
local function heading(path, names, twins, methods)
  local inlines = { pandoc.Span(path, { class = "path" }) }
  for _, name in ipairs(names) do
    inlines[#inlines + 1] = pandoc.Span(name,
      { id = page.claim_anchor(name), class = "name", java = methods[name] })
  end
  for _, twin in ipairs(twins) do
    inlines[#inlines + 1] = pandoc.Link(
      { pandoc.Str(words.say("listing.twin", { method = twin.label })) },
      twin.url, words.say("listing.twin-link"), { class = "java" })
  end
  return inlines
end

---@param directive Directive
---@return any block
function listings.listing(directive)
  local path, names = directive:file(), { table.unpack(directive.arguments, 2) }
  local lines, translated, named, methods =
    gather(path, names, directive:option("comment") ~= "no")
  local java = directive:option("java")
  if java and java ~= "no" then named = { java } end
  local twins = distinct(pandoc.List(named):map(java_source.parse))
  local shown = excerpt.choose(lines, directive)

  local c = code.panel(heading(path, names, twins, methods),
    code.block(translated, code.language_of(path), shown))
  local labels = java ~= "no" and twins:map(function(twin) return twin.label end) or {}
  local is_whole = shown.first == 1 and shown.last == #lines
  return code.exhibit(#labels > 0 and is_whole and "listing paired" or "listing",
    { markup.div("panels", { c }) }, directive,
    { twins = #labels > 0 and table.concat(labels, ";") or nil })
end

---@param directive Directive
---@return any block
function listings.patch(directive)
  local path = directive:file()
  local source, translation = read_source(path)
  local lines, translated, files, in_hunk = {}, {}, {}, false
  for index, line in ipairs(source) do
    files[#files + 1] = line:match("^%+%+%+ b/(%S+)") or line:match("^%+%+%+ (%S+)")
    in_hunk = line:match("^@@") ~= nil
      or in_hunk and not line:match("^diff ") and not line:match("^%-%-%- ")
    if in_hunk then
      lines[#lines + 1] = line:gsub("^@@.-@@", "@@")
      translated[#lines] = translation[index]:gsub("^@@.-@@", "@@")
    end
  end
  if #lines == 0 then page.fail("%s changes nothing", path) end
  local title = {
    pandoc.Span(path, { class = "path" }),
    pandoc.Span(table.concat(files, " ")),
  }
  return code.exhibit("listing", { code.panel(title,
    code.block(translated, "diff", excerpt.choose(lines, directive))) }, directive)
end

return listings
