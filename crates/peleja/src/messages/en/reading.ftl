## Files

file_too_large = it is past the limit of 64 MiB for a file
not_a_regular_file = it is not a regular file
file_not_an_object = a file must hold one JSON object, between `{"{"}` and `{"}"}`
table_in_other_format = a table must be saved as .xlsx or .csv
help_table_in_folder = a folder stands for every table in it: if this one holds results or notes, move it out or start its name with `.`
spreadsheets_left_out = reading { NAME($file) } needs a build with the `spreadsheets` feature
file_not_found = there is no file or folder { NAME($file) }
file_unreadable = cannot read { NAME($file) }: { $cause }
file_not_utf8 = this file is not in UTF-8: save it again with that encoding
too_many_values = this is past the limit of 2,500,000 values in a file
file_empty = this file is empty, where a JSON object was expected
bracket_missing = this is not valid JSON: a `{ $bracket }` seems to be missing here
invalid_json = this is not valid JSON: { $cause }
# The parser's own `$text` is in English. Other languages go by the `$kind`.
json_fault = { $kind ->
       *[other] { $text }
    }
nested_too_deep = this is past the nesting limit of { $limit }
duplicate_key = duplicate key { NAME($key) }

## The shapes of values

id_not_text = expected an id: text in double quotes
listed_without_id = in a list, each definition must be an object with an `id`
given_twice = { NAME($key) } is given twice
field_missing = { object } needs `{ $field }`
# `$about` is the field's description in the schema.
help_field = `{ $field }`: { $about }
help_field_with_default = { help_field } The default is { $default }.
unknown_value = unknown `{ $field }` value { NAME($name) }
unknown_type = unknown { noun } type { NAME($name) }
type_missing = this { noun } needs a `type`
wrong_shape = expected { $expected }, found { $found }
duplicate_field = duplicate key: `{ $field }` is given twice
found_null = `null`
found_flag = `{ $flag }`
found_number = a number
found_text = text
found_list = a list of { $length }
found_object = an object
shape_text = text in double quotes
shape_flag = `true` or `false`
shape_number = a number
shape_whole = a whole number
shape_time = a time, such as 1.5 or "2 rounds"
shape_formula = a number or a formula
shape_point = a point, as in [3, 4]
shape_list = a list, between `[` and `]`
shape_object = an object, between `{"{"}` and `{"}"}`
shape_keyword = { $choices }
shape_either = { $first }, or { $rest }

## Joining files, and overrides

defined_twice = { NAME($name) } is defined twice
cannot_be_set = `{ $field }` cannot be set
rules_disagree = two included files disagree on `{ $rule }`: settle it in the file that includes them
unknown_path_part = unknown part of a path: { NAME($name) }
path_too_short = this path names a whole section: go on to one value in it
path_too_long = this path goes on past a value that has no parts
list_empty = this list is empty
no_such_row = there is no row { NAME($row) }: the rows are 0 to { $last }
