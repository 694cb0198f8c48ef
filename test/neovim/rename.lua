-- Renames White in the file that is named, and prints the names of the files that changed as JSON.
vim.cmd.edit(arg[1])
assert(vim.wait(40000, function() return #vim.lsp.get_clients({ bufnr = 0 }) > 0 end, 10), 'No server came')
assert(vim.fn.search('Berg', 'cw') > 0, 'The game lacks the name')
vim.lsp.buf.rename('Lund, Ann')
assert(vim.wait(40000, function() return vim.bo.modified end, 10), 'Nothing was renamed')

local changed = vim.tbl_map(function(buffer)
  return vim.fs.basename(buffer.name)
end, vim.fn.getbufinfo({ bufmodified = 1 }))
table.sort(changed)
io.stdout:write(vim.json.encode(changed))
