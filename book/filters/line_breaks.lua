-- Where a line of prose may break, and what a break in the source becomes.

---A short word such as keep-alive must not break at its hyphen.
---@param inline any
---@return any inline
local function keep_whole(inline)
  if #inline.text <= 24 and inline.text:match("^%S*%-%S*$") then
    inline.classes:insert("whole")
  end
  return inline
end

local UNITS = pandoc.List { "ns", "µs", "ms", "s" }

---A line must not break inside "200 ms".
---@param inlines any
---@return any inlines
local function tie_units(inlines)
  for at = 2, #inlines - 1 do
    local before, gap, after = inlines[at - 1], inlines[at].t, inlines[at + 1]
    if (gap == "Space" or gap == "SoftBreak")
      and before.t == "Str" and before.text:match("%d$")
      and after.t == "Str"
      and UNITS:includes(after.text:match("^µs") or after.text:match("^[a-z]+")) then
      inlines[at] = pandoc.Str("\u{a0}")
    end
  end
  return inlines
end

local FIRST_HAN = 0x2e80
local FULL_WIDTH_MARKS = "，。：；？！、（）《》"
local stringify = pandoc.utils.stringify

---@param before string A character.
---@param after string
---@return boolean
local function needs_no_space(before, after)
  local first, second = utf8.codepoint(before), utf8.codepoint(after)
  -- Quotation marks and dashes, which both languages use, start at 0x2014.
  return math.max(first, second) >= FIRST_HAN and math.min(first, second) >= 0x2014
    or FULL_WIDTH_MARKS:find(before, 1, true) ~= nil
    or FULL_WIDTH_MARKS:find(after, 1, true) ~= nil
end

---Chinese has no spaces, so a line of the source may end anywhere.
---@param inlines any
---@return any inlines
local function join_chinese(inlines)
  for at = #inlines - 1, 2, -1 do
    if inlines[at].t == "SoftBreak" then
      local before = stringify(inlines[at - 1]):match(utf8.charpattern .. "$")
      local after = stringify(inlines[at + 1]):match(utf8.charpattern)
      if needs_no_space(before or " ", after or " ") then inlines:remove(at) end
    end
  end
  return inlines
end

-- A word of more letters than this may be wider than a phone's heading.
local LONG_WORD = 14

---The styles shrink a heading until its longest word fits on a line.
---@param header any
---@return any header
local function fit_heading(header)
  local longest = 0
  for word in stringify(header):gmatch("[!-,.-~]+") do
    longest = math.max(longest, #word)
  end
  if longest > LONG_WORD then header.attributes.style = "--letters:" .. longest end
  return header
end

return {
  fit_heading = fit_heading,
  prose = {
    Code = keep_whole,
    Inlines = function(inlines) return join_chinese(tie_units(inlines)) end,
  },
}
