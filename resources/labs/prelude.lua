-- Replacements for functions of Lua's standard library. The originals either loop in C, where the
-- instruction-count hook cannot interrupt them, or return non-deterministic results.
local globals, raw_next = ...
local type, error, select, table = type, error, select, table

local function check_argument_type(value, expected_type, function_name)
  if type(value) ~= expected_type then
    error("bad argument #1 to '" .. function_name .. "' (" .. expected_type
      .. " expected, got " .. type(value) .. ")", 0)
  end
end

local function is_less(a, b) return a < b end

-- Bottom-up merge sort. It is stable, so the result is deterministic.
local function merge_sort(list, comparator)
  check_argument_type(list, "table", "sort")
  comparator = comparator or is_less
  local length, run_length = #list, 1
  while run_length < length do
    local merged_list = {}
    for start_index = 1, length, 2 * run_length do
      local left_index, right_index = start_index, start_index + run_length
      local end_index = right_index + run_length - 1 < length
        and right_index + run_length - 1 or length
      for i = start_index, end_index do
        if left_index >= start_index + run_length
          or right_index <= end_index and comparator(list[right_index], list[left_index]) then
          merged_list[i], right_index = list[right_index], right_index + 1
        else
          merged_list[i], left_index = list[left_index], left_index + 1
        end
      end
    end
    for i = 1, length do list[i] = merged_list[i] end
    run_length = 2 * run_length
  end
end
table.sort = merge_sort

function table.insert(list, ...)
  check_argument_type(list, "table", "insert")
  local index, value = #list + 1, ...
  if select("#", ...) > 1 then index, value = ... end
  if index < 1 or index > #list + 1 then
    error("bad argument #2 to 'insert' (position " .. index .. " out of bounds)", 0)
  end
  for i = #list, index, -1 do list[i + 1] = list[i] end
  list[index] = value
end

function table.remove(list, index)
  check_argument_type(list, "table", "remove")
  local length = #list
  index = index or length
  if index ~= length and (index < 1 or index > length + 1) then
    error("bad argument #2 to 'remove' (position " .. index .. " out of bounds)", 0)
  end
  local value = list[index]
  for i = index, length do list[i] = list[i + 1] end
  return value
end

local type_ranks = { number = 1, string = 2, boolean = 3 }

local function is_key_less(a, b)
  if type(a) ~= type(b) then return type_ranks[type(a)] < type_ranks[type(b)] end
  if type(a) == "boolean" then return b and not a end
  return a < b
end

-- Iterates over the keys in sorted order: numbers, then strings, then false and true.
function globals.pairs(map)
  check_argument_type(map, "table", "pairs")
  local keys, i = {}, 0
  for key in raw_next, map do
    if not type_ranks[type(key)] then
      error("bad argument #1 to 'pairs' (number, string or boolean key expected, got "
        .. type(key) .. ")", 0)
    end
    keys[#keys + 1] = key
  end
  merge_sort(keys, is_key_less)
  return function()
    repeat i = i + 1 until keys[i] == nil or map[keys[i]] ~= nil
    if keys[i] ~= nil then return keys[i], map[keys[i]] end
  end
end
