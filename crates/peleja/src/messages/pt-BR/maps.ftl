## Maps

map_empty = um mapa precisa de pelo menos uma casa
map_too_large = este mapa tem { $width } por { $height } casas, e o máximo é 4.096 por 4.096
too_many_on_a_map = { NAME($field) } pode ter no máximo 250 entradas
ragged_row = a linha { $row } tem { $length } casas, e as outras têm { $width }
unknown_character = o caractere { STRING($symbol) } em { $cell } não está na `legend` do mapa
legend_key = uma chave de `legend` tem de ser um só caractere, e { STRING($key) } não é
map_factor_out_of_range = { NAME($field) } tem de ficar entre 0,001 e 1.000
only_for_squares = { NAME($field) } é só para uma grade quadrada
hexes_in_real_time = o tempo real precisa de uma grade quadrada, pois as unidades andam entre as casas
off_the_map = este ponto está fora do mapa, que tem { $width } por { $height } casas a partir de [0, 0]
unit_off_the_map = { NAME($unit) } está fora do mapa, que tem { $width } por { $height } casas a partir de [0, 0]
unit_in_a_wall = { NAME($unit) } está dentro de { NAME($terrain) } em { $cell }, o ponto [{ $x }, { $y }]
not_for_terrains = um terreno não pode ter { NAME($field) }
only_for_enemy_leaves = { NAME($field) } é só para um gatilho em `enemy_leaves`
only_for_points = { NAME($field) } é só para uma habilidade cujo `target` é `point`
not_for_shape = { NAME($field) } não combina com a forma { NAME($shape) }
unknown_place = o mapa não tem local, região nem tag de terreno com o nome { NAME($name) }
help_unknown_place = acrescente o nome a `spots` ou `regions` do mapa, ou às `tags` de um terreno
limit_on_changed_cells = casas alteradas num combate ({ $limit })
only_on_cells = { NAME($field) } precisa de um combate por turnos com `map`
drawn_in_tactics = as táticas não podem mirar num ponto sorteado; sorteie-o com `at` nos efeitos da habilidade
no_cells = só um combate por turnos num mapa tem casas por onde andar
no_room_there = a unidade não pode ficar em { $cell }

## Tiled

tiled_left_out = esta compilação não lê { NAME($file) }, pois não tem a feature `tiled`
tiled_field_misplaced = { NAME($field) } só vale junto do `file` de um mapa, escrito no próprio arquivo do cenário
tiled_not_tmx = o `file` de um mapa tem de ser um arquivo .tmx; no Tiled, salve o mapa nesse formato
tiled_damaged = ele está danificado
tiled_layer_short = ele está danificado: uma camada tem menos tiles do que a largura e a altura pedem
tiled_infinite = é um mapa infinito; no Tiled, desmarque Infinito nas propriedades do mapa
tiled_orientation = a orientação é { $orientation }, e só são lidos mapas ortogonais, isométricos e hexagonais
tiled_rule_unmet = nenhum tile ou objeto de { NAME($file) } passa nos testes desta linha
tiled_rule_empty = esta linha valeria para tudo; dê a ela `layer`, `class`, `property`, `ids`, `collides` ou `empty`
