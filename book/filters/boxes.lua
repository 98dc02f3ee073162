-- Predictions, asides and recaps: the fenced divs that an author writes.

local markup = require "markup"
local page = require "page"
local words = require "words"

local KINDS = pandoc.List { "predict", "aside", "c-for-java", "course", "recap",
  "question", "sheet", "exercise-write", "exercise-fix", "exercise-build",
  "exercise-predict" }
-- Divs that exercises.lua has finished.
local FINISHED = pandoc.List { "try-first", "answer", "unfolded" }

local questions = 0

---Folds all that follows @answer.
---@param blocks any
---@return any blocks
local function fold_answer(blocks)
  local _, marker = blocks:find_if(function(block)
    return block.t == "Div" and block.classes:includes("answer-follows")
  end)
  if not marker then page.fail("a prediction has no @answer") end
  local question = pandoc.List { table.unpack(blocks, 1, marker - 1) }
  question:insert(markup.folded("answer", words.say("box.answer"),
    { table.unpack(blocks, marker + 1) }))
  return question
end

---@param div any
---@return any block
return function(div)
  local kind = div.classes[1]
  if FINISHED:includes(kind) then return div end
  if not KINDS:includes(kind) then
    page.fail("::: %s is none of %s", kind, table.concat(KINDS, ", "))
  end
  if kind == "question" then
    questions = questions + 1
    if div.identifier == "" then
      page.fail("a question has no #id to keep its mark by")
    end
  end
  local title = div.attributes.title
  local heading = pandoc.Inlines {}
  if kind ~= "aside" or not title then
    heading:insert(pandoc.Span(words.say("box." .. kind, { number = questions }),
      { class = "kind" }))
  end
  if title then
    heading:extend(pandoc.utils.blocks_to_inlines(pandoc.read(title).blocks))
  end
  local asks = kind == "predict" or kind == "question"
  local blocks = asks and fold_answer(div.content) or div.content
  blocks:insert(1, markup.div("box-title", { pandoc.Plain(heading) }))
  local id = div.identifier == "" and kind == "recap" and page.claim_anchor("recap")
    or div.identifier
  return markup.div("box " .. kind, blocks, { id = id, role = "note" })
end
