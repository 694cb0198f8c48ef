-- Works on the open game as a person would, and prints what it saw as JSON.
local function await(what, condition)
  assert(vim.wait(40000, condition, 10), 'Never came: ' .. what)
end

local function text_of(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, false), '\n')
end

local function move_to(word)
  assert(vim.fn.search(word, 'cw') > 0, 'The game lacks ' .. word)
end

local seen = {}
vim.cmd.edit('game.pgn')

await('diagnostics', function() return #vim.diagnostic.get(0) > 0 end)
seen.diagnostics = vim.tbl_map(function(found)
  return { rule = found.code, line = found.lnum, column = found.col }
end, vim.diagnostic.get(0))

move_to('Nf3')
vim.lsp.buf.hover()
await('a hover', function() return vim.b.lsp_floating_preview ~= nil end)
seen.hover = text_of(vim.api.nvim_win_get_buf(vim.b.lsp_floating_preview))

move_to('e2e4')
vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.isPreferred end })
await('the fix', function() return #vim.diagnostic.get(0) == 0 end)
seen.fixed = text_of(0)

vim.lsp.buf.format({ timeout_ms = 40000 })
seen.formatted = text_of(0)

io.stdout:write(vim.json.encode(seen))
