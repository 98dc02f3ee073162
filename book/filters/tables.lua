-- pandoc takes column widths from the dashes. A browser judges them better, but
-- would let Chinese, which can break anywhere, shrink to one character a line.
-- So a short cell stays on one line, and theme/2-tables.css widens the rest.

local markup = require "markup"

-- In Latin letters. A Chinese character is as wide as two.
local SHORT_CELL = 10

---@param cell any
---@return boolean
local function is_short(cell)
  local text = pandoc.utils.stringify(cell.contents)
  local _, wide = text:gsub("[\xe3-\xef]", "")
  return utf8.len(text) + wide <= SHORT_CELL
end

---@param rows any[]
local function mark_short_cells(rows)
  for _, row in ipairs(rows) do
    for _, cell in ipairs(row.cells) do
      if is_short(cell) then cell.attr = pandoc.Attr("", { "short" }) end
    end
  end
end

---@param grid any
---@return any block
return function(grid)
  grid.colspecs = grid.colspecs:map(function(column) return { column[1] } end)
  mark_short_cells(grid.head.rows)
  for _, body in ipairs(grid.bodies) do mark_short_cells(body.body) end
  return markup.div("table", { grid }, { tabindex = "0" })
end
