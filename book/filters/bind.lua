-- A reader that joins the pages' .paper notes into one book, for the EPUB and
-- the PDF. Every anchor gains its page's name, and pictures become files in
-- pictures/, beside the notes.

local markup = require "markup"

---@class Part
---@field name string
---@field work string The folder of its note.
---@field words table<string, any> The labels, less any "page." before a key.
---@field kicker any? Such as "Chapter 3".
---@field blocks any

---@param source any One of the input files.
---@return Part
local function read_part(source)
  local work, name = source.name:match("^(.*)/([^/]+)%.paper$")
  local document = pandoc.read(source.text, "json")
  local words = {}
  for key, wording in pairs(document.meta.words) do
    words[key] = pandoc.utils.stringify(wording)
  end
  return { name = name, work = work, words = words,
    kicker = document.meta.kicker, blocks = document.blocks }
end

---In the PDF, the anchor's page number follows it.
---@param label string
---@param anchor string
---@return any inlines
local function paged_link(label, anchor)
  return pandoc.Inlines { pandoc.Link(label, "#" .. anchor, "", { class = "paged" }) }
end

---Paper cannot fold an answer away, so each goes to the end of its chapter.
---@param part Part
local function move_answers_to_end(part)
  local answers = pandoc.Blocks {}
  part.blocks = part.blocks:walk { Div = function(div)
    local first = div.content[1]
    if not (first and first.t == "RawBlock" and first.text:match("^<details")) then
      return nil
    end
    local number = #answers + 1
    local label = part.words["answer-number"]:gsub("{number}", number)
    local here, there = "asked-" .. number, "answered-" .. number
    local title, pointer = paged_link(label, here), paged_link(label, there)
    -- A fold that is not a prediction's, such as a hint, says what it holds.
    local summary = first.text:match("<summary>(.*)</summary>")
    if summary ~= markup.escape(part.words["box.answer"]) then
      pointer:insert(1, pandoc.RawInline("html", summary .. " → "))
      title:insert(1, pandoc.RawInline("html", summary .. " · "))
    end
    answers:insert(markup.div("answered", {
      markup.div("box-title", { pandoc.Plain(title) }), div.content[2],
    }, { id = there }))
    return markup.div("asked", { pandoc.Plain(pointer) }, { id = here })
  end }
  if #answers == 0 then return end
  part.blocks:insert(
    pandoc.Header(2, part.words.answers, { id = "the-answers", class = "answers" }))
  part.blocks:extend(answers)
end

---@param part Part
local function write_pictures(part)
  local count = 0
  ---@param svg string
  ---@param alt string
  ---@return any inline
  local function image(svg, alt)
    count = count + 1
    local path = ("pictures/%s-%d.svg"):format(part.name, count)
    local file = assert(io.open(part.work .. "/" .. path, "w"))
    -- The language chooses among the regional forms of a Chinese character.
    local opening = ('<svg xml:lang="%s" '):format(part.words.language)
    assert(file:write((svg:gsub("<svg ", opening, 1))))
    assert(file:close())
    return pandoc.Image({ pandoc.Str(alt) }, path)
  end
  part.blocks = part.blocks:walk {
    Image = function(still)
      local file = assert(io.open(os.getenv("PAGES") .. "/" .. still.src))
      local svg = file:read("a")
      file:close()
      return image(svg, pandoc.utils.stringify(still.caption))
    end,
    Div = function(div)
      if not div.classes:includes("picture") then return nil end
      return markup.div("picture",
        { pandoc.Plain { image(div.content[1].text, div.attributes["aria-label"]) } })
    end,
  }
end

---@param part Part
---@param is_bound table<string, boolean> By a page's name.
local function prefix_anchors(part, is_bound)
  ---@param element any
  ---@return any element
  local function rename(element)
    if element.t == "Header" and element.level == 1 then
      element.identifier = "p-" .. part.name
    elseif element.identifier ~= "" then
      element.identifier = ("p-%s--%s"):format(part.name, element.identifier)
    end
    return element
  end
  ---@param link any
  ---@return any inlines
  local function redirect(link)
    if link.target:match("^https?://") then return link end
    local file, anchor = link.target:match("^([^#]*)#?(.*)")
    local name = file == "" and part.name or file:match("^(.*)%.html$")
    if not is_bound[name] then return link.content end
    link.target = "#p-" .. name .. (anchor == "" and "" or "--" .. anchor)
    return link
  end
  part.blocks = part.blocks:walk {
    Header = rename, Div = rename, Span = rename, Link = redirect,
  }
end

---@param part Part
local function number_title(part)
  local title = part.blocks[1]
  title.content = part.kicker
    and pandoc.Inlines { pandoc.Span(part.kicker, { class = "kicker" }), pandoc.Space() }
      .. title.content
    or pandoc.Inlines(part.words.preface)
end

---@param input any
---@return any document
function Reader(input)
  local parts, is_bound, blocks = {}, {}, pandoc.Blocks {}
  for index, source in ipairs(input) do
    parts[index] = read_part(source)
    is_bound[parts[index].name] = true
  end
  for _, part in ipairs(parts) do
    move_answers_to_end(part)
    write_pictures(part)
    prefix_anchors(part, is_bound)
    number_title(part)
    blocks:extend(part.blocks)
  end
  local words = parts[1].words
  return pandoc.Pandoc(blocks, {
    title = words.book, subtitle = words.subtitle, lang = words.language,
    ["toc-title"] = words.contents,
    ["on-page"] = pandoc.Inlines { pandoc.RawInline("html",
      '"' .. words["on-page"]:gsub("{number}", '" var(--page, "0") "') .. '"') },
  })
end
