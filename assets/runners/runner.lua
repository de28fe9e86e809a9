-- Answers Hitbox's requests about one function of a game, without starting the game.
-- Start it with `lua runner.lua FILE`. README.md, in this folder, lists the requests and their replies.

---@alias Token {text: string, from: integer, to: integer, line: integer, depth: integer}
---@alias Statement {tokens: Token[], code: string, text: string, sets: string[], root: string?, is_local: boolean}
---@alias Listed {name: string, path: string, parameters: string[], order: integer}

local file_name = arg[1] or ""
local unpack = rawget(table, "unpack") or rawget(_G, "unpack")
local NAME = "[%a_\128-\255][%w_\128-\255]*"

---@param words string
---@return table<string, boolean>
local function set_of(words)
  local set = {}
  for word in words:gmatch("%S+") do set[word] = true end
  return set
end

---@param message string
---@param line integer?
---@return any
local function fail(message, line) error({ problem = message, line = line }, 0) end

-- Gives the deepest line of the student's file that is running.
---@return integer
local function current_line()
  for level = 2, 200 do
    local frame = debug.getinfo(level, "Sl")
    if frame and frame.source == "=game" then return frame.currentline end
  end
  return 0
end

-- A missing value stands for one that could not be made. It may be called and written to, but not relied on.
local Missing, causes = {}, setmetatable({}, { __mode = "k" })
local last_cause ---@type table?

---@param cause {problem: string, line: integer?}
---@return table
local function missing(cause)
  local value = setmetatable({}, Missing)
  causes[value], last_cause = cause, cause
  return value
end

---@generic T
---@param value T
---@return T
local function real(value) return causes[value] and error(causes[value], 0) or value end

for event in pairs(set_of("call add sub mul div idiv mod pow unm concat")) do
  Missing["__" .. event] = function(a, b) return missing(causes[a] or causes[b]) end
end
function Missing.__index(value, key) return type(key) == "number" and real(value) or missing(causes[value]) end

---@param failure any
---@return {problem: string, line: integer}
local function explain(failure)
  local text = tostring(failure)
  -- Lua's own complaint about a missing value would only say that it is a table.
  local may_be_missing = text:gsub("table expected", ""):find("table") or text:find("'for'")
  if type(failure) == "string" and may_be_missing then failure = last_cause or failure end
  if type(failure) == "table" and failure.problem then
    return { problem = failure.problem, line = failure.line or current_line() }
  end
  if text:find("stack overflow") then
    text = "A function calls itself without end. Give it a case in which it stops."
  end
  return { problem = text:gsub("^game:%d+: ", ""), line = current_line() }
end

-- Reading the file.

---@param text string
---@param label string
---@param scope table?
---@return function?, string?
local function compile(text, label, scope)
  local setfenv = rawget(_G, "setfenv")
  if not setfenv then return load(text, label, "t", scope or {}) end
  local chunk, complaint = rawget(_G, "loadstring")(text, label)
  return chunk and setfenv(chunk, scope or {}), complaint
end

-- Text that is not UTF-8 is taken as Latin-1.
---@param text string
---@return string
local function as_utf8(text)
  if not text:gsub("[\194-\244][\128-\191]+", ""):find("[\128-\255]") then return text end
  return (text:gsub("[\128-\255]", function(letter)
    return string.char(192 + math.floor(letter:byte() / 64), 128 + letter:byte() % 64)
  end))
end

local opens, closes = set_of("function do if repeat ( [ {"), set_of("end until ) ] }")
local is_block = set_of("do if for while repeat")
local token_forms = { "^%s+", "^[%w_\128-\255]+", "^%-%-[^\n]*", "^%.+", "^[=~<>]=", "^." }

---@param source string
---@return Token[]
local function tokens_of(source)
  local tokens, line, depth, from = {}, 1, 0, 1
  while from <= #source do
    local level = source:match("^%-%-%[(=*)%[", from) or source:match("^%[(=*)%[", from)
    local first, to = source:sub(from, from), nil
    if level then
      to = select(2, source:find("]" .. level .. "]", from, true))
    elseif first == '"' or first == "'" then
      to = from + 1
      while source:sub(to, to) ~= first do to = to + (source:sub(to, to) == "\\" and 2 or 1) end
    else
      for _, form in ipairs(token_forms) do to = to or select(2, source:find(form, from)) end
    end
    local text = source:sub(from, to)
    if not text:find("^%s") and not text:find("^%-%-") then
      if closes[text] then depth = depth - 1 end
      local is_string = level or first == '"' or first == "'"
      tokens[#tokens + 1] = { text = is_string and '""' or text, from = from, to = to, line = line, depth = depth }
      if opens[text] then depth = depth + 1 end
    end
    from, line = to + 1, line + select(2, text:gsub("\n", ""))
  end
  return tokens
end

-- Says what a statement sets, and what it changes a part of. An `if` counts only when it calls nothing.
---@param code string
---@return string[] sets, string? root
local function targets_of(code)
  local sets, first = {}, code:match("^%S+")
  if first == "if" and not code:find(" [(] ") and not code:find(" do ") and not code:find(" repeat ") then
    for name in code:gmatch(" (" .. NAME .. ") = ") do sets[#sets + 1] = name end
  end
  local left = code:match("^function (%S+)") or not is_block[first] and code:match("^([^=({]-) = ") or ""
  for target in left:gmatch("[^,]+") do sets[#sets + 1] = target:match("^ ?(" .. NAME .. ") ?$") end
  local argument = code:match("^setmetatable %( (" .. NAME .. ")")
  return sets, first == "require" and first or left:match("^love%.%S+") or left:match("^" .. NAME) or argument
end

-- Every name of a file is a field of its scope, so `local` is dropped, and `return` sets `exports`.
---@param source string
---@param tokens Token[]
---@return Statement
local function describe(source, tokens)
  local words = {}
  for index, token in ipairs(tokens) do words[index] = token.text end
  local function rewritten(text)
    return (text:gsub("^local%f[^%w_] ?", ""):gsub("^return%f[^%w_]", "exports ="):gsub(" ?< ?const ?>", ""))
  end
  local code = rewritten(table.concat(words, " ")):gsub(" ([.:]) ", "%1")
  local sets, root = targets_of(code)
  local text = rewritten(source:sub(tokens[1].from, tokens[#tokens].to))
  local is_local = words[1] == "local" or words[1] == "return"
  return { tokens = tokens, code = code, text = text, sets = sets, root = root, is_local = is_local }
end

-- Grows each statement, from one likely end to the next, until it compiles.
---@param source string
---@param tokens Token[]
---@return Statement[]
local function statements_in(source, tokens)
  local statements, start_up, current = {}, {}, {}
  for index, token in ipairs(tokens) do
    if token.text ~= ";" or #current > 0 then current[#current + 1] = token end
    local after = tokens[index + 1]
    local may_end = not after or after.depth == tokens[1].depth and after.text:find("^[%a_;\128-\255]")
      and after.text ~= "and" and after.text ~= "or" and token.text ~= "return"
    if may_end and current[1] and compile(source:sub(current[1].from, token.to), "=game") then
      local statement, body = describe(source, current), {}
      statements[#statements + 1] = statement
      -- The bodies of `do` and of love.load are as good as top-level. LÖVE runs the second after all the rest.
      local head = statement.code:match("^do ") or statement.code:match("^function love%.load %b() ")
      local length = head and #tokens_of(head) or #current
      for inner = length + 1, #current - 1 do body[#body + 1] = current[inner] end
      for _, inner in ipairs(statements_in(source, body)) do
        table.insert(head == "do " and statements or start_up, inner)
      end
      current = {}
    end
  end
  local taken = {}
  for _, statement in ipairs(statements) do taken[statement.root or false] = true end
  for _, statement in ipairs(start_up) do
    if not (statement.is_local and taken[statement.root]) then statements[#statements + 1] = statement end
  end
  return statements
end

---@param path string
---@return Statement[]?
local function parse(path)
  local file = io.open(path, "rb")
  local source = file and file:read("*a")
  if file then file:close() end
  if not source then return nil end
  if source:find("^\255\254") or source:find("^\254\255") then
    fail("The file is saved as UTF-16, which Lua cannot read. Save it as UTF-8.")
  end
  source = as_utf8(source):gsub("^\239\187\191", ""):gsub("\r\n?", "\n"):gsub("^#[^\n]*", "")
  local _, complaint = compile(source, "=game")
  if complaint then
    local line, message = complaint:match("^game:(%d+): (.*)")
    message = "Syntax error: " .. (message or complaint)
    if message:find("near '[\128-\255]") or message:find("near '<\\%d%d%d>") then
      message = "Syntax error: this Lua takes only English letters in a name, and only straight quotes."
    end
    if path ~= file_name then fail(("Line %s of %s: %s"):format(line, path, message)) end
    fail(message, tonumber(line))
  end
  return statements_in(source, tokens_of(source))
end

local constructors = set_of("new init initialize")

---@param statements Statement[]
---@return Listed[]
local function list_functions(statements)
  local found, at = {}, {}
  local function add(path, list, order)
    local parameters = { path:find(":") and "self" or nil }
    for word in list:gmatch("[^%s,]+") do parameters[#parameters + 1] = word == "..." and "*rest" or word end
    path = path:gsub(":", ".")
    if path:find("%.__") or constructors[path:match("%.(%w+)$")] then return end
    at[path] = at[path] or #found + 1
    found[at[path]] = { name = path:gsub("^exports%.", ""), path = path, parameters = parameters, order = order }
  end
  for _, statement in ipairs(statements) do
    local code, tokens = statement.code, statement.tokens
    local path, list = code:match("^function (%S+) %((.-)%)")
    if not path then path, list = code:match("^(%S+) = function %((.-)%)") end
    if path then add(path, list, tokens[1].from) end
    local owner = code:match("^(%S+) = {")
    for index, token in ipairs(owner and tokens or {}) do
      if token.text == "function" and token.depth == tokens[1].depth + 1 and tokens[index - 1].text == "="
        and tokens[index - 2].text:find("^" .. NAME) then
        local names, last = "", index + 2
        while tokens[last].text ~= ")" do names, last = names .. tokens[last].text, last + 1 end
        add(owner .. "." .. tokens[index - 2].text, names, token.from)
      end
    end
  end
  table.sort(found, function(a, b) return a.order < b.order end)
  return found
end

-- Rectangles.

local edges = {
  x = { "x" }, left = { "x" }, centerx = { "x", "w", 0.5 }, right = { "x", "w", 1 }, w = { "w" }, width = { "w" },
  y = { "y" }, top = { "y" }, centery = { "y", "h", 0.5 }, bottom = { "y", "h", 1 }, h = { "h" }, height = { "h" },
  { "x" }, { "y" }, { "w" }, { "h" },
}
local Rect = { __len = function() return 4 end }

function Rect.__index(box, key)
  local edge = edges[key]
  if not edge then return (key == "rect" or key == "hitbox") and box or nil end
  local start = rawget(box, edge[1])
  return edge[2] and start + box[edge[2]] * edge[3] or start
end

function Rect.__newindex(box, key, value)
  local edge = edges[key] or { key }
  rawset(box, edge[1], edge[2] and value - box[edge[2]] * edge[3] or value)
end

---@param n number[]
---@param i integer
---@return table
local function rect_at(n, i) return setmetatable({ x = n[i], y = n[i + 1], w = n[i + 2], h = n[i + 3] }, Rect) end

-- A box keeps only x, y, w and h. This gives a plain table, for the functions that look past a metatable.
---@param value any
---@param keys (string|integer)[]
---@return table
local function plain(value, keys)
  local meta, copy = getmetatable(real(value)), {}
  if type(meta) ~= "table" or meta.__len ~= Rect.__len then return value end
  for key, part in next, value do copy[key] = keys[1] ~= 1 and part or nil end
  for _, key in ipairs(keys) do copy[key] = value[key] end
  return copy
end

-- Gives a function that makes an instance for a box, without running a constructor that may need the game.
---@param owner table
---@param path string
---@param statements Statement[]
---@return fun(box: table): table
local function stand_in_maker(owner, path, statements)
  local start = {} -- Each field has its plain value, or else the reason why it has none.
  for _, statement in ipairs(statements) do
    local name, method = statement.code:match("^function (%S+)[.:](%w+) ")
    local code = name == path and (constructors[method] or method == "load") and statement.code or ""
    for key, at in code:gmatch("(" .. NAME .. ") = ()") do
      local value, after = code:sub(at):gsub("^%- ", "-"):match("^(%S+) (%S*)")
      if (tonumber(value) or value == "true" or value == "false") and not after:find("^[-+*/^]") then
        start[key] = tonumber(value) or value == "true"
      elseif value ~= "nil" and start[key] == nil then
        start[key] = "self." .. key .. " has no value, because a check does not run the constructor. "
          .. "Use self.x and self.y for the box, and set other values to plain numbers."
      end
    end
  end
  return function(box)
    return setmetatable({}, {
      __len = Rect.__len,
      __newindex = function(self, key, value) if edges[key] then box[key] = value else rawset(self, key, value) end end,
      __index = function(_, key)
        local own = owner[key]
        if type(own) == "function" then return own end
        if box[key] ~= nil then return box[key] end
        if start[key] == nil then return own end
        if type(start[key]) ~= "string" then return start[key] end
        return missing({ problem = start[key], line = current_line() })
      end,
    })
  end
end

-- Running only what a function needs.

local globals = setmetatable({
  love = missing({ problem = "A check does not start LÖVE. Pass its values to the function, or make them constants." }),
  unpack = function(list, ...) return unpack(plain(list, { 1, 2, 3, 4 }), ...) end,
  ipairs = function(list) return ipairs(plain(list, { 1, 2, 3, 4 })) end,
  pairs = function(record) return pairs(plain(record, { "x", "y", "w", "h", "width", "height" })) end,
}, { __index = _G })
-- A game for LÖVE may use the names of Lua 5.1, whichever Lua runs the check.
globals.table = setmetatable({ unpack = globals.unpack }, { __index = table })
globals.math = setmetatable({ atan2 = rawget(math, "atan2") or math.atan }, { __index = math })
function globals.math.pow(base, power) return base ^ power end

---@param statements Statement[]
---@param wanted table<string, boolean>
---@return table<Statement, boolean>
local function needed_by(statements, wanted)
  local needed, has_grown = {}, true
  while has_grown do
    has_grown = false
    for _, statement in ipairs(statements) do
      local is_wanted = wanted[statement.root] or statement.root == "require"
      for _, name in ipairs(statement.sets) do is_wanted = is_wanted or wanted[name] end
      if is_wanted and not needed[statement] then
        needed[statement], has_grown = true, true
        local own = set_of(statement.code:match("^function %S+ %((.-)%)") or "")
        for name in (" " .. statement.code):gmatch(" (" .. NAME .. ")") do
          wanted[name] = wanted[name] or not own[name]
        end
      end
    end
  end
  return needed
end

---@param statement Statement
---@param scope table
---@param module string?
local function execute(statement, scope, module)
  local line = statement.tokens[1].line
  local chunk = compile(("\n"):rep(line - 1) .. statement.text, module and "=" .. module or "=game", scope)
  last_cause = nil
  local has_run, failure = xpcall(chunk or error, explain)
  for _, name in ipairs(statement.sets) do
    local cause = has_run and causes[rawget(scope, name)] or not has_run and failure
    if cause and not (has_run and cause.line) then
      local where = module and (" (line %d of %s)"):format(line, module) or ""
      local message = ("'%s'%s has no value, because this line failed: %s"):format(name, where, cause.problem)
      local deepest = cause.line ~= 0 and cause.line or line
      scope[name] = missing({ problem = message, line = not module and deepest or nil })
    end
  end
end

-- Names the objects that the needed code uses, but that only a function such as load_sounds() would make.
---@param statements Statement[]
---@param needed table<Statement, boolean>
---@return string[]
local function objects_made_elsewhere(statements, needed)
  local inner, outer, names = {}, {}, {}
  for _, statement in ipairs(statements) do table.insert(needed[statement] and inner or outer, statement.code) end
  local own, others = " " .. table.concat(inner, " "), table.concat(outer, " ")
  for name in own:gmatch(" (" .. NAME .. ")[.:]") do
    local assignment = " " .. name .. " = "
    if others:find(assignment, 1, true) and not own:find(assignment, 1, true) then names[#names + 1] = name end
  end
  return names
end

---@param statements Statement[]
---@param wanted table<string, boolean>
---@param outer table the scope of the file that requires this one, or the globals
---@param modules table<string, any>
---@param module string? the name of this file, if it is not the student's
---@return table
local function run(statements, wanted, outer, modules, module)
  local needed, failed = needed_by(statements, wanted), {}
  local scope = setmetatable({}, { __index = function(_, name)
    local value = failed[name] or outer[name]
    last_cause = causes[value] or last_cause
    return value
  end })
  scope._G = scope
  function scope.require(name)
    if modules[name] ~= nil or package.loaded[name] then return modules[name] or package.loaded[name] end
    local line = current_line()
    modules[name] = missing({ problem = "The module '" .. name .. "' was not found beside this file.", line = line })
    local path = file_name:gsub("[^/\\]*$", "") .. name:gsub("%.", "/")
    local inner, names = parse(path .. ".lua") or parse(path .. "/init.lua"), { exports = true }
    for key, value in pairs(wanted) do names[key] = names[key] or value end
    if inner then modules[name] = rawget(run(inner, names, scope, modules, name), "exports") or true end
    return modules[name]
  end
  local locals = {}
  for _, statement in ipairs(statements) do
    if needed[statement] then execute(statement, scope, module) end
    for _, name in ipairs(needed[statement] and statement.sets or {}) do
      locals[name] = locals[name] or statement.is_local
      if module and not locals[name] then outer[name] = scope[name] end
      -- A missing value is kept out of the scope itself, so that each use of it is noticed.
      if causes[rawget(scope, name)] and name ~= "exports" then failed[name], scope[name] = scope[name], nil end
    end
  end
  for _, name in ipairs(objects_made_elsewhere(statements, needed)) do
    local problem = "'" .. name .. "' is set in a function that a check does not run. Set it at the top."
    if scope[name] == nil then failed[name] = missing({ problem = problem }) end
  end
  return scope
end

-- Turning a result into a reply.

---@param value any
---@return number[]?
local function position_in(value)
  if type(real(value)) ~= "table" then return nil end
  local x, y = value.x or value[1], value.y or value[2]
  if type(x) ~= "number" then return x ~= value and position_in(x) or nil end
  return type(real(y)) == "number" and { x, y } or nil
end

-- Adds a value's numbers to a list, and says whether it got to the end without meeting a nil.
---@param numbers number[]
---@param value any
---@return boolean
local function add_numbers(numbers, value)
  if type(real(value)) == "table" and (value.x or value[1] ~= nil or not next(value)) then
    local parts = value.x and { value.x, value.y } or value
    for index = 1, math.max(#parts, 1) do
      if not add_numbers(numbers, parts[index]) then return false end
    end
  elseif type(value) == "number" or type(value) == "boolean" then
    numbers[#numbers + 1] = value == true and 1 or value or 0
  elseif value ~= nil then
    local shown = type(value) == "string" and '"' .. value .. '"' or "a " .. type(value)
    fail("The function returned " .. shown .. ", which is no answer. Return true, false or numbers.")
  end
  return value ~= nil
end

---@param results any[]
---@param kind string
---@return number[]
local function answer_in(results, kind)
  local numbers, record = {}, type(real(results[1])) == "table" and results[1] or {}
  local hit = record.intersects
  if hit == nil then hit = record.hit end
  if hit == nil and kind == "sweep" and record.t then hit = true end
  local parts = kind == "bounce" and { record.velocity_a, record.velocity_b }
    or { hit, record[kind == "sweep" and "t" or "distance"], record.normal }
  add_numbers(numbers, parts[1] == nil and (results[1] ~= nil and results or {}) or parts)
  if #numbers > 0 then return numbers end
  if kind == "bounce" then fail("The function returned nothing. Return A's new vx and vy, and then B's.") end
  return { 0 }
end

---@param number number
---@return string
local function written(number)
  if number ~= number then return "nan" end
  if math.abs(number) == math.huge then return number > 0 and "inf" or "-inf" end
  local short = ("%.14g"):format(number)
  return tonumber(short) == number and short or ("%.17g"):format(number)
end

---@param statements Statement[]
---@param name string
---@return fun(box: table, values: any[]): ...
local function load_function(statements, name)
  local listed, first_line
  for _, statement in ipairs(statements) do
    for _, candidate in ipairs(list_functions({ statement })) do
      if candidate.name == name and listed and listed.path == candidate.path then
        fail(("%s() is defined here, and again on line %d. Your game may run either, so delete the old one.")
          :format(name, statement.tokens[1].line), first_line)
      elseif candidate.name == name then
        listed, first_line = candidate, statement.tokens[1].line
      end
    end
  end
  if not listed then fail(("There is no function named %s in %s."):format(name, file_name:match("[^/\\]*$"))) end
  local wanted = { [listed.path:match("^[^.]+")] = true, [listed.path] = true }
  local owner, action = {}, run(statements, wanted, globals, {})
  for key in listed.path:gmatch("[^.]+") do
    owner = action
    action = owner[key] or fail(("'%s' is not made in this file. Add `%s = {}` above its functions."):format(key, key))
  end
  real(action)
  local path = listed.path:match("^(.*)%.")
  if not path or listed.parameters[1] ~= "self" then return function(_, values) return action(unpack(values)) end end
  local make, is_the_box = stand_in_maker(owner, path, statements), #listed.parameters < 5
  return function(box, values)
    return action(make(box), unpack(values, is_the_box and values[1] == box and 2 or 1))
  end
end

local starts_no_statement = set_of("= , ( [ { . : .. + - * / < > <= >= == ~= function return and or not if elseif "
  .. "while until in")

-- The line of the first call of a function that drops its result.
---@param statements Statement[]
---@param name string
---@return integer?
local function wasted_call(statements, name)
  for _, statement in ipairs(statements) do
    for index, token in ipairs(statement.tokens) do
      local before, after = (statement.tokens[index - 1] or {}).text, (statement.tokens[index + 1] or {}).text
      if token.text == name and after == "(" and not starts_no_statement[before] then return token.line end
    end
  end
end

local statements ---@type Statement[]?
local loaded, wasted_lines, kinds = {}, {}, set_of("overlap bounce sweep move move-integers")

---@param request string
---@return string
local function answer(request)
  statements = statements or parse(file_name) or fail("The file cannot be read. Check its name and folder.")
  local name, kind, rest = request:match("^%s*(%S*)%s*(%S*)(.*)")
  local words, numbers, solids = {}, {}, {}
  if name == "?" then
    for index, found in ipairs(list_functions(statements)) do
      words[index] = ("\t%s(%s)"):format(found.name, table.concat(found.parameters, ", "))
    end
    return "functions" .. table.concat(words)
  end
  if not kinds[kind] then fail("A request is ? or NAME KIND NUMBERS.") end
  if not loaded[name] then
    loaded[name], wasted_lines[name] = load_function(statements, name), wasted_call(statements, name)
  end
  for word in rest:gmatch("%S+") do numbers[#numbers + 1] = tonumber(word) end
  local box, result = rect_at(numbers, 1), nil
  last_cause = nil
  if kind:find("^move") then
    for index = 8, #numbers, 4 do solids[#solids + 1] = rect_at(numbers, index) end
    result = position_in({ loaded[name](box, { box, numbers[5], numbers[6], solids }) }) or position_in(box)
      or fail("The box ended at " .. tostring(box.x) .. ", " .. tostring(box.y) .. ". Its x and y must be numbers.")
    local function is_at_start(x, y) return x == numbers[1] and y == numbers[2] end
    if wasted_lines[name] and is_at_start(box.x, box.y) and not is_at_start(result[1], result[2]) then
      fail(name .. "() returns the new place, but this call drops it, so your player would stand still. "
        .. "Write: player.x, player.y = " .. name .. "(...)", wasted_lines[name])
    end
  end
  result = result or answer_in({ loaded[name](box, numbers) }, kind)
  for index, number in ipairs(result) do words[index] = written(number) end
  return table.concat(words, " ")
end

-- The game gets standard error for its output, and an empty file for its input.
local requests, replies, nothing = io.stdin, io.stdout, assert(io.open("/dev/null") or io.open("NUL"))
io.output(io.stderr)
io.input(nothing)
globals.io = setmetatable({ stdout = io.stderr, stdin = nothing }, { __index = io })
globals.os = setmetatable({
  exit = function() fail("os.exit() was called. Return an answer instead.") end,
  execute = function() return true end, -- A command such as `clear` would print among the replies.
}, { __index = os })
function globals.print(...)
  local words = {}
  for index = 1, select("#", ...) do words[index] = tostring((select(index, ...))) end
  io.stderr:write(table.concat(words, "\t") .. "\n")
end

for request in requests:lines() do
  local has_answer, reply = xpcall(function() return answer(request) end, explain)
  if not has_answer then
    local cause = type(reply) == "table" and reply or explain(reply)
    reply = ("!%d %s"):format(cause.line, as_utf8(cause.problem):gsub("[ \t\r\n]+", " "))
  end
  replies:write(reply, "\n")
  replies:flush()
end
