## Why a table cannot be read

table_unreadable = cannot read the table { NAME($file) }: { $cause }
no_headings = it has no row of headings with an `id`, `unit` or `ability` column
too_many_separators = it is past the limit of 10,000,000 separators
table_not_utf8 = its line { $line } is not in UTF-8: save it again as “CSV UTF-8”, or as .xlsx
too_many_sheets = it is past the limit of { $limit } sheets
sheets_share_a_part = two of its sheets are the same part
workbook_damaged = it is not an .xlsx workbook, is damaged, or has a password ({ $cause })
workbook_too_large = unpacked, it is past the limit of 64 MiB for a file
too_many_cells = it is past the limit of 1,000,000 cells and 64 MiB of text

## Headings

heading_too_long = this heading is past the limit of 256 bytes and 32 parts
heading_without_row = expected the number of a row, found { NAME($found) }
heading_past_a_value = this heading goes on past a value that has no parts
help_unknown_column = declare a stat in `stats`, write a new resource as `resources.NAME`, or start a note with `#`

## Rows and cells

cell_without_heading = this cell is under no heading: is there a separator too many in its row?
row_without_id = this row has no id
cell_given_twice = another column of this row gives this too
cell_not_a_value = { NAME($text) } is not a value: leave the cell empty, or write `null` for none
cell_error = this cell holds a spreadsheet error
cell_date = this cell holds a date or a time: format it as a number and type it again
cell_without_result = this formula has no saved result: open the workbook in a spreadsheet, have it calculated, and save it again
cell_split_number = this row has more cells than the headings, so this one and the next may be one number cut at its comma: put that number in double quotes, or take out the extra comma
cell_merged_across = this cell is merged across columns: unmerge it, and give each column its own value
cell_merged_id = this id is merged over several rows that have values: give each row an id of its own
cell_accounting_negative = { NAME($text) } is how accounts show a negative number: write `-{ $number }` or `{ $number }`
cell_like_a_date = { NAME($text) } looks like a date, a time or a range: format the cell as a number and type it again, or, for arithmetic, put spaces around the signs
cell_ambiguous_number = { NAME($text) } could be thousands or a decimal: write `{ $thousands }`, or give the decimal a fourth place: `{ $decimal }`
