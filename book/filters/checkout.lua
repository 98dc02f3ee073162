-- What a page says depends on what its reader has. A reader of the zip or the
-- site has no checkout, so the commands that need one are folded away. A build
-- without the WebAssembly tools has no workbench, so nothing leads to it.

local markup = require "markup"
local page = require "page"
local words = require "words"

local checkout = {}

-- These are of use only with a checkout, and stay as they are.
local ABOUT_COMMANDS = pandoc.List { "command", "architecture" }

checkout.is_at_hand = os.getenv("CHECKOUT") ~= "no"

---@param block any
---@return boolean
local function types_a_command(block)
  local lines = "\n" .. block.text
  return block.classes:includes("sh")
    and (lines:find("\nmake%f[%A]") or lines:find("build/stpe")) ~= nil
end

---@param blocks any[]
---@return any block
local function fold(blocks)
  return markup.folded("answer in-checkout", words.say("checkout.commands"), blocks)
end

---`::: with-workbench` and `::: with-checkout`, in a page as it was written.
checkout.choose = {
  Div = function(div)
    if div.classes:includes("with-workbench") then
      return page.has_playground and div.content or {}
    elseif div.classes:includes("with-checkout") then
      return checkout.is_at_hand and div.content or fold(div.content)
    end
    return nil
  end,
}

---For the page with its directives expanded.
checkout.fold = (checkout.is_at_hand or ABOUT_COMMANDS:includes(page.name))
  and {} or {
    traverse = "topdown",
    Div = function(div)
      return nil, not div.classes:includes("in-checkout")
    end,
    CodeBlock = function(block)
      if not types_a_command(block) then return nil end
      return fold { block }, false
    end,
    Code = function(code)
      if not code.classes:includes("command") then return nil end
      return {
        pandoc.RawInline("html", ('<details class="in-checkout"><summary>%s</summary>')
          :format(markup.escape(words.say("checkout.command")))),
        code,
        pandoc.RawInline("html", "</details>"),
      }, false
    end,
  }

return checkout
