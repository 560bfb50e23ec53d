-- Drives the language server from a real editor. From the project's root:
--   nvim --headless --clean -c 'luafile .ci/editor.lua'

local function run()
  local root = vim.fn.tempname()
  vim.fn.mkdir(root)
  vim.fn.writefile({ "CREATE TABLE sales(shop INT, amount INT)" }, root .. "/ddl.sql")
  vim.fn.writefile({ "SELECT '😀', amont FROM sales" }, root .. "/query.sql")
  local client = vim.lsp.start_client({ name = "touchstone", cmd = { vim.fn.getcwd() .. "/touchstone", "lsp" }, root_dir = root })

  local function open(name)
    vim.cmd("edit " .. vim.fn.fnameescape(root .. "/" .. name))
    vim.lsp.buf_attach_client(0, client)
    return vim.api.nvim_get_current_buf()
  end
  local function await_problems(buffer, count)
    assert(vim.wait(120000, function() return #vim.diagnostic.get(buffer) == count end), "expected problems: " .. count)
  end
  local function ask(method, parameters)
    return vim.lsp.buf_request_sync(0, "textDocument/" .. method, parameters, 60000)[client].result
  end

  local query = open("query.sql")
  await_problems(query, 1)
  vim.fn.search("amont")
  assert(vim.diagnostic.get(query)[1].col == vim.fn.col(".") - 1, "the problem is not on the name")

  local range = vim.lsp.util.make_range_params(0, "utf-16")
  range.context = { diagnostics = {} }
  vim.lsp.util.apply_workspace_edit(ask("codeAction", range)[1].edit, "utf-16")
  assert(vim.fn.getline(1) == "SELECT '😀', amount FROM sales", vim.fn.getline(1))
  await_problems(query, 0)

  vim.fn.search("amount", "cw")
  local cursor = vim.lsp.util.make_position_params(0, "utf-16")
  assert(ask("hover", cursor).contents.value:find("amount: INT"), "no type on hover")
  assert(ask("definition", cursor)[1].uri:find("ddl.sql$"), "no definition")

  vim.cmd("write")
  vim.api.nvim_buf_set_lines(open("ddl.sql"), 0, 1, true, { "CREATE TABLE sales(shop INT)" })
  await_problems(query, 1)
end

local passed, failure = pcall(run)
io.stdout:write(passed and "The editor's session passed.\n" or failure .. "\n")
vim.cmd(passed and "qall!" or "cquit!")
