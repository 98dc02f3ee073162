-- Small pieces of HTML and JSON. The HTML is well-formed XML, as EPUB needs.

local markup = {}

local ENTITIES =
  { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;" }

---@param text string
---@return string
function markup.escape(text)
  return (text:gsub('[&<>"]', ENTITIES))
end

---A block of HTML. The values are escaped.
---@param format string
---@param ... string
---@return any block
function markup.html(format, ...)
  local values = pandoc.List({ ... }):map(markup.escape)
  return pandoc.RawBlock("html", format:format(table.unpack(values)))
end

---@param class string One or more, with spaces between.
---@param blocks any[]
---@param attributes? table<string, string?>
---@return any block
function markup.div(class, blocks, attributes)
  local div = pandoc.Div(blocks, attributes or {})
  for name in class:gmatch("%S+") do div.classes:insert(name) end
  return div
end

---@param class string
---@param summary string
---@param blocks any[]
---@return any block
function markup.folded(class, summary, blocks)
  return markup.div(class, {
    markup.html("<details><summary>%s</summary>", summary),
    markup.div("unfolded", blocks),
    markup.html("</details>"),
  })
end

---Encodes a string, a list, or a table with string keys. The result is safe
---inside a script element.
---@param value string|table
---@return string
function markup.json(value)
  if type(value) == "string" then
    return '"' .. value:gsub('[\0-\31"\\<]', function(character)
      return character == "\n" and "\\n" or ("\\u%04x"):format(character:byte())
    end) .. '"'
  end
  if value[1] then
    return "[" .. table.concat(pandoc.List.map(value, markup.json), ",") .. "]"
  end
  local members = {}
  for key, member in pairs(value) do
    members[#members + 1] = markup.json(key) .. ":" .. markup.json(member)
  end
  table.sort(members)
  return "{" .. table.concat(members, ",") .. "}"
end

---Data for the page's scripts.
---@param class string
---@param json string
---@return any block
function markup.data(class, json)
  return pandoc.RawBlock("html",
    ('<script type="application/json" class="%s">%s</script>'):format(class, json))
end

return markup
