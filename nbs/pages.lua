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
  return image
end

-- A class that is defined in a notebook takes itself to be in the module __main__.
function CodeBlock(block)
  block.text = block.text:gsub("__main__%.", "")
  return block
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
