## Maps

map_empty = a map needs at least one cell
map_too_large = this map is { $width } by { $height } cells, and the most is 4,096 by 4,096
too_many_on_a_map = { NAME($field) } can have at most 250 entries
ragged_row = row { $row } has { $length } cells, and the others have { $width }
unknown_character = the character { STRING($symbol) } at { $cell } is not in the map's `legend`
legend_key = a key of `legend` must be one character, and { STRING($key) } is not
map_factor_out_of_range = { NAME($field) } must be from 0.001 to 1,000
only_for_squares = { NAME($field) } is only for a square grid
hexes_in_real_time = real time needs a square grid, since units walk between the cells
off_the_map = this point is outside the map, which is { $width } by { $height } cells from [0, 0]
unit_off_the_map = { NAME($unit) } stands outside the map, which is { $width } by { $height } cells from [0, 0]
unit_in_a_wall = { NAME($unit) } stands inside { NAME($terrain) } at { $cell }, the point [{ $x }, { $y }]
not_for_terrains = a terrain cannot have { NAME($field) }
only_for_enemy_leaves = { NAME($field) } is only for a trigger on `enemy_leaves`
only_for_points = { NAME($field) } is only for an ability whose `target` is `point`
not_for_shape = { NAME($field) } does not go with the shape { NAME($shape) }
unknown_place = the map has no spot, region or terrain tag { NAME($name) }
help_unknown_place = add it to the map's `spots` or `regions`, or to a terrain's `tags`
limit_on_changed_cells = changed cells in a battle ({ $limit })
only_on_cells = { NAME($field) } needs a battle in turns with a `map`
drawn_in_tactics = tactics cannot aim at a point that is drawn; draw it with `at` in the ability's effects
no_cells = only a battle in turns on a map has cells to walk over
no_room_there = the unit cannot stand at { $cell }

## Tiled

tiled_left_out = this build cannot read { NAME($file) }, since it lacks the feature `tiled`
tiled_field_misplaced = { NAME($field) } counts only with a map's `file`, as the scenario's own file writes it
tiled_not_tmx = a map's `file` must be a .tmx file; in Tiled, save the map as that
tiled_damaged = it is damaged
tiled_layer_short = it is damaged: a layer has fewer tiles than its width and height call for
tiled_infinite = it is an infinite map; in Tiled, turn off Infinite in the map's properties
tiled_orientation = its orientation is { $orientation }, and only orthogonal, isometric and hexagonal maps are read
tiled_rule_unmet = no tile or object of { NAME($file) } passes this row's tests
tiled_rule_empty = this row would match everything; give it a `layer`, `class`, `property`, `ids`, `collides` or `empty`
