-- Notes the page as the EPUB and the PDF will have it, for bind.lua: without
-- what needs a script, and without the JDK's source, which is not ours to
-- hand out.

local page = require "page"

local SCREEN_ONLY = pandoc.List { "folded-steps", "edit-run", "contents", "quiz" }

---@param element any
---@return any? nothing
local function drop_if_screen_only(element)
  return element.classes:find_if(function(class)
    return SCREEN_ONLY:includes(class)
  end) and {} or nil
end

---@param document any The finished page.
return function(document)
  local blocks = document.blocks:walk {
    Div = drop_if_screen_only,
    Link = function(link)
      link.target = link.target:gsub("^workbench%.html#", "#exercise-")
      return drop_if_screen_only(link) or link
    end,
    RawBlock = function(raw)
      return (raw.text:match("^<script") or raw.text:match("^<noscript")) and {} or nil
    end,
  }
  local meta = { kicker = document.meta.kicker, words = document.meta.words }
  page.note("paper", { pandoc.write(pandoc.Pandoc(blocks, meta), "json") })
end
