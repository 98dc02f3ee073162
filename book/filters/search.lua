-- The page's share of the search index: the plain text of each section, each
-- listed name, and the glossary's synonyms. theme/search_ranking.js has the types.

local contents = require "contents"
local markup = require "markup"
local page = require "page"

local stringify = pandoc.utils.stringify

local PLAIN = { ["&lt;"] = "<", ["&gt;"] = ">", ["&quot;"] = '"',
  ["&#39;"] = "'", ["&amp;"] = "&" }

-- The JDK's source is not the book's to index, and the rest are controls.
local NOT_INDEXED = pandoc.List { "edit-run", "contents", "quiz" }

---@param element any
---@return any? nothing
local function drop_if_not_indexed(element)
  return NOT_INDEXED:find_if(function(class)
    return element.classes:includes(class)
  end) and {} or nil
end

---@param text string
---@return string
local function on_one_line(text)
  return (text:gsub("\u{a0}", " "):gsub("[ \n]+", " "):match("^ ?(.-) ?$"))
end

---@param content any Blocks or inlines.
---@return string
local function plain(content)
  return on_one_line(stringify(content:walk {
    Span = function(span) return span.content .. { pandoc.Space() } end,
  }))
end

---@param grid any
---@return any paragraphs One for each row.
local function rows_of(grid)
  local rows = pandoc.List(grid.head.rows):clone()
  for _, body in ipairs(grid.bodies) do rows:extend(body.body) end
  return rows:map(function(row)
    return pandoc.Para(table.concat(pandoc.List(row.cells):map(function(cell)
      return plain(pandoc.Blocks(cell.contents))
    end), " · "))
  end)
end

---@class SearchEntry
---@field kind "page"|"section"|"name"
---@field id string
---@field title string
---@field alias string
---@field prose string[]
---@field code string[]

---@param kind "page"|"section"|"name"
---@param id string
---@param title string
---@param alias? string
---@return SearchEntry
local function new_entry(kind, id, title, alias)
  return { kind = kind, id = id, title = title, alias = alias or "",
    prose = {}, code = {} }
end

---@param entry SearchEntry
---@param block any
local function add_text(entry, block)
  local function add_prose(paragraph)
    table.insert(entry.prose, plain(paragraph.content))
  end
  pandoc.Blocks { block }:walk { Table = rows_of }:walk {
    Para = add_prose,
    Plain = add_prose,
    RawBlock = function(raw)
      if raw.text:match("^<pre") then
        table.insert(entry.code,
          on_one_line((raw.text:gsub("%b<>", ""):gsub("&#?%w+;", PLAIN))))
      end
    end,
  }
end

---A box with an anchor, such as the recap, is found under its own title.
---@param blocks any
---@return any entries
local function sections_in(blocks)
  local section = new_entry("page", blocks[1].identifier, plain(blocks[1].content),
    contents.kicker)
  local entries = pandoc.List { section }
  for _, block in ipairs { table.unpack(blocks, 2) } do
    if block.t == "Header" then
      section = new_entry("section", block.identifier, plain(block.content))
      entries:insert(section)
    elseif block.t == "Div" and block.classes:includes("box")
      and block.identifier ~= "" then
      entries:insert(new_entry("section", block.identifier,
        plain(pandoc.Blocks { block.content[1] })))
      add_text(entries[#entries], pandoc.Div { table.unpack(block.content, 2) })
    else
      add_text(section, block)
    end
  end
  return entries
end

---@param blocks any
---@return any entries
local function names_in(blocks)
  local entries = pandoc.List()
  blocks:walk { Plain = function(heading)
    for _, inline in ipairs(heading.content) do
      if inline.t == "Span" and inline.classes[1] == "name"
        and inline.identifier ~= "" then
        entries:insert(new_entry("name", inline.identifier, inline.identifier,
          inline.attributes.java))
        entries[#entries].prose = {
          on_one_line(table.concat(heading.content:map(stringify), " ")),
        }
      end
    end
  end }
  return entries
end

---A row's first two cells list a term's names, and the link in its last cell
---leads to where the term is explained.
---@param row any
---@return table
local function synonyms_in(row)
  local listed = stringify(row.cells[1].contents) .. ","
    .. stringify(row.cells[2].contents)
  local synonyms = { names = {}, url = "" }
  listed = listed:gsub("，", ","):gsub("（", ","):gsub("）", "")
  for name in listed:gmatch("[^, ][^,]*") do
    table.insert(synonyms.names, name)
  end
  pandoc.Blocks(row.cells[3].contents):walk {
    Link = function(link) synonyms.url = link.target end,
  }
  return synonyms
end

---@param blocks any The finished page.
return function(blocks)
  local own = blocks:walk { Div = drop_if_not_indexed, Link = drop_if_not_indexed }
  local lines = (sections_in(own) .. names_in(own)):map(function(entry)
    return ("searchIndex.push(%s);"):format(markup.json {
      kind = entry.kind, file = page.name .. ".html", id = entry.id,
      page = stringify(contents.here.title), title = entry.title, alias = entry.alias,
      prose = table.concat(entry.prose, "\n"), code = table.concat(entry.code, "\n"),
    })
  end)
  if page.name == "glossary" then
    own:walk { Table = function(grid)
      for _, row in ipairs(grid.bodies[1].body) do
        lines:insert(("searchSynonyms.push(%s);"):format(markup.json(synonyms_in(row))))
      end
    end }
  end
  page.note("search", lines)
end
