-- The edition's labels, from the catalogue that stpe itself uses.

local page = require "page"

local words = {}

---@type table<string, string>
words.all = {}

---@param path string It need not exist.
local function read_catalogue(path)
  local file = io.open(path)
  if not file then return end
  file:close()
  for _, line in ipairs(page.read_lines(path)) do
    local key, wording = line:match("^([^#%s]+) += (.*)")
    if key then words.all[key] = wording end
  end
end

-- As in stpe, what is not translated yet is said in English.
for _, language in ipairs { "en", page.edition } do
  for _, name in ipairs { "page", "review", "workbench",
    page.has_playground and "playground" or nil } do
    read_catalogue(("trace/messages/%s/%s.txt"):format(language, name))
  end
end

---@param key string
---@param blanks? table<string, string|integer>
---@return string
function words.say(key, blanks)
  local wording = words.all[key] or page.fail("the catalogue lacks %s", key)
  return (wording:gsub("{([%w_]+)}", blanks or {}))
end

return words
