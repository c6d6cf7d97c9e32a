-- nbdev links each symbol to its source. Until pyproject.toml has a Repository URL, those links lead nowhere.
function Link(link)
  if link.target:match("^/blob/") then
    return {}
  end
end
