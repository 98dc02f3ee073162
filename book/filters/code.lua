-- Lines of code or output, coloured, in a panel with a heading.

local markup = require "markup"

local code = {}

local LANGUAGES = {
  c = "c", h = "c", java = "java", sh = "bash", mk = "makefile", lua = "lua",
  js = "javascript", dot = "dot", patch = "diff", scn = "scenario",
}

---@param path string
---@return string?
function code.language_of(path)
  return LANGUAGES[path:match("%.(%w+)$")]
end

---@param class string
---@param html string
---@return string
local function span(class, html)
  return html == "" and "" or ('<span class="%s">%s</span>'):format(class, html)
end

-- What pandoc has no colours for, a line at a time.
---@type table<string, fun(html: string): string>
local HIGHLIGHTERS = {}

function HIGHLIGHTERS.scenario(html)
  local words, comment = html:match("^([^#]*)(.*)")
  local time, verb, rest = words:match("^(%s*%d%S*)(%s+%S+)(.*)")
  if not time then time, verb, rest = "", words:match("^(%s*%S*)(.*)") end
  return span("dv", time) .. span("kw", verb)
    .. rest:gsub("[%w-]+=", span("at", "%0")) .. span("co", comment)
end

function HIGHLIGHTERS.output(html)
  -- A summary's list of times has no spaces, and must not break inside a number.
  return (html:gsub("ms,%f[%d]", "%0<wbr/>")
    :gsub("^%s*[%d.]+ ?ms%f[%s]", span("dv", "%0")))
end

function HIGHLIGHTERS.narration(html)
  local time, thread, sentence = html:match("^(%s*%S+  )(%S*  +)(.*)")
  if not time then return html end
  return span("dv", time) .. span("dt", thread) .. span("told", sentence)
end

---@param lines string[]
---@param language string?
---@return string[] html
local function colour(lines, language)
  local highlighter = HIGHLIGHTERS[language or "output"]
  local escaped = pandoc.List(lines):map(markup.escape)
  if highlighter then return escaped:map(highlighter) end
  local block = pandoc.CodeBlock(table.concat(lines, "\n"), { class = language })
  local html = pandoc.write(pandoc.Pandoc { block }, "html",
    { wrap_text = "wrap-none" })
  local coloured = {}
  for line in html:gsub("</code></pre>.*", "\n"):gmatch("</a>(.-)</span>\n") do
    coloured[#coloured + 1] = line
  end
  return #coloured == #lines and coloured or escaped
end

---@param lines string[]
---@return table<integer, boolean> hooks The lines of TRACE statements.
local function find_hooks(lines)
  local hooks, inside = {}, false
  for index, line in ipairs(lines) do
    inside = inside or line:match("^%s+TRACE[%u_]*%(") ~= nil
    hooks[index] = inside
    inside = inside and not line:match(";%s*$") and not line:match(";%s*//")
  end
  return hooks
end

---On a phone a line may break after a bracket, and loses its deepest indentation.
---@param html string
---@return string
local function wrappable(html)
  return (html:gsub("^(" .. (" "):rep(12) .. ")( +)", "%1" .. span("deep", "%2"))
    :gsub("%(", "(<wbr/>"))
end

local DIFF_CLASSES = { ["+"] = " added", ["-"] = " removed" }

---@param lines string[]
---@param language string?
---@param shown? Excerpt All of them by default.
---@return any block
function code.block(lines, language, shown)
  shown = shown or { first = 1, last = #lines, marked = {} }
  local coloured = colour(lines, language)
  if language == "c" or language == "java" then
    coloured = pandoc.List.map(coloured, wrappable)
  end
  local hooks = language == "c" and find_hooks(lines) or {}
  local html = {}
  for index = shown.first, shown.last do
    local class = "line" .. (hooks[index] and " hook" or "")
      .. (shown.marked[index] and " marked" or "")
      .. (language == "diff" and DIFF_CLASSES[lines[index]:sub(1, 1)] or "")
    html[#html + 1] = ('<span class="%s" style="--indent:%dch">%s\n</span>')
      :format(class, #lines[index]:match("^ *"), coloured[index])
  end
  local class = (language or "output")
    .. (shown.first > 1 and " cut-above" or "")
    .. (shown.last < #lines and " cut-below" or "")
  return pandoc.RawBlock("html",
    ('<pre class="%s" tabindex="0"><code>%s</code></pre>')
      :format(class, table.concat(html)))
end

---@param heading any[] Inlines.
---@param block any
---@return any block
function code.panel(heading, block)
  return markup.div("panel",
    { markup.div("heading", { pandoc.Plain(heading) }), block })
end

---@param command string
---@return any inline
function code.command(command)
  return pandoc.Code(command, { class = "command" })
end

---Sets blocks apart from the prose, with the directive's caption under them.
---@param class string
---@param blocks any[]
---@param directive Directive
---@param attributes? table<string, string?>
---@return any block
function code.exhibit(class, blocks, directive, attributes)
  if #directive.caption > 0 then
    blocks[#blocks + 1] = markup.div("caption", directive.caption)
  end
  return markup.div("exhibit " .. class, blocks, attributes)
end

---A block that the author typed.
---@param block any
---@return any block
function code.typed(block)
  local lines = {}
  for line in (block.text .. "\n"):gmatch("(.-)\n") do lines[#lines + 1] = line end
  local language = LANGUAGES[block.classes[1]] or block.classes[1]
  return markup.div("exhibit typed",
    { markup.div("panel", { code.block(lines, language) }) })
end

return code
