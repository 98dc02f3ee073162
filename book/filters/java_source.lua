-- A C function's twin in the JDK, and where its lines are published. The page
-- gets its text from the reader's own src.zip: see theme/twins.js.

local page = require "page"

local java_source = {}

local INDEX = page.read("trace/view/jdk_index.js")

---@type table<string, string>
local URLS = {}
for label, file, first, last in INDEX:gmatch("([^\t\n]+)\t(%S+)\t(%d+)\t(%d+)") do
  URLS[label] = ("%s%s#L%s-L%s"):format(INDEX:match('"(https:.-)"'), file, first, last)
end

---@class Twin
---@field label string
---@field url string

---@param text string Starts with "Class.method" or "Class.method(long, Unit)".
---@return Twin
function java_source.parse(text)
  local name = text:match("^[%w_.]*[%w_]") or ""
  local label = name .. (text:match("^%b()", #name + 1) or "")
  local url = URLS[label]
    or page.fail("the JDK's index has no %s; if it is right, run make jdk-index", label)
  return { label = label, url = url }
end

return java_source
