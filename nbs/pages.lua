-- Corrections to what nbdev and Quarto make of the notebooks.

local is_site = FORMAT:match("html")

-- The README lies one folder above the notebooks.
local function from_the_top(target)
  if is_site or target:match("^%a+:") or target:match("^#") then
    return target
  end
  return "nbs/" .. target
end

-- nbdev links each symbol to its source. Until pyproject.toml has a Repository URL, those links lead nowhere.
function Link(link)
  if link.target:match("^/blob/") then
    return {}
  end
  link.target = from_the_top(link.target)
  return link
end

function Image(image)
  image.src = from_the_top(image.src)
  if not is_site then -- GitHub knows nothing of fig-alt
    image.attributes.alt, image.attributes["fig-alt"] = image.attributes["fig-alt"], nil
  end
  return image
end

-- A signature names each class with its module, which for one that a notebook defines is __main__.
local function short_names(block)
  for _, module in ipairs({ "__main__", "qmes%.%l+%.[%l_]+", "collections%.abc", "typing" }) do
    block.text = block.text:gsub(module .. "%.([%a_])", "%1")
  end
  block.text = block.text:gsub("%*, (%l)", "*,\n    %1")
  return block
end

-- nbdev puts a symbol's heading inside a cell, where the table of contents and the search do not see it.
function Div(div)
  if div.classes:includes("cell") and div.content:find_if(function(block) return block.t == "Header" end) then
    return div.content:walk({ CodeBlock = short_names, HorizontalRule = function() return {} end })
  end
end

-- Quarto fetches RequireJS and jQuery from a CDN for any page with a table, in case it has widgets. None has.
function Meta(meta)
  local includes = meta["header-includes"]
  if is_site and includes then
    meta["header-includes"] = includes:filter(function(include)
      return not pandoc.write(pandoc.Pandoc(include), "html"):match("requirejs")
    end)
  end
  return meta
end
