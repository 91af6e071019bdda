### `DECIMAL($x)` writes a number as Portuguese does. A number that the user is to type in a file keeps its point.
### `ABOUT($x)` looks a field's description up in `fields.tsv`.

## Parts of other messages

or = { $first } ou { $last }
# It has no article, so a message that takes it avoids words with a gender.
noun = { $kind ->
        [ability] habilidade
        [action_kind] tipo de ação
        [battle] combate
        [bucket] etapa
        [column] coluna
        [damage_type] tipo de dano
        [definition] definição
        [effect] efeito
        [field] campo
        [function] função
        [item] item
        [keyword] palavra-chave
        [layer] camada
        [name] nome
        [param] parâmetro
        [pile] pilha
        [resource] recurso
        [rest] descanso ou recompensa
        [short_status] condição abreviada
        [spot] local
        [stat] atributo
        [stat_or_channel] atributo ou canal
        [stat_or_resource] atributo ou recurso
        [status] condição
        [table] tabela
        [team] equipe
        [terrain] terreno
        [unit] unidade
        [curve] tabela de números
        [chart] tabela de tags
       *[other] { $kind }
    }
object = { $object ->
        [ability] uma habilidade
        [map] um mapa
        [part_of_region] uma parte de uma região
        [place] um lugar
        [row_of_tiles] uma linha de `tiles`
        [action_constraint] uma restrição de ação
        [aura] uma aura
        [battle] um combate
        [bucket] uma etapa
        [carry] um `carry`
        [choice] uma escolha
        [rest_or_reward] um descanso ou recompensa
        [channel] uma canalização
        [damage_type] um tipo de dano
        [deck] um baralho
        [expectation] uma expectativa
        [file] um arquivo
        [footwork_row] uma linha de `footwork`
        [retargeting] `retarget`
        [influence] uma influência
        [item] um item
        [resource] um recurso
        [row_of_boss_actions] uma linha de `boss_actions`
        [rules] `rules`
        [scenario] um cenário
        [script_entry] uma entrada do roteiro
        [ending] um desfecho
        [selector] um seletor
        [shield] um escudo
        [status] uma condição
        [tactics_row] uma linha de `tactics`
        [team_entry] uma entrada de equipe
        [trigger] um gatilho
        [turns_actions] `actions`
        [unit] uma unidade
       *[other] `{ $object }`
    }
number_malformed = não é um número como 12, -0.5 ou 35%
number_out_of_range = está fora da faixa dos números, de cerca de ±9,2 trilhões
as_written = { $text }
figure = { DECIMAL($value) }

## Reports

level_error = erro
level_warning = aviso
level_help = ajuda
place_in_file = { $file }
place_in_text = { $file }:{ $line }:{ $column }
place_in_table = { $file }, linha { $row }, coluna { $column }
place_in_workbook = { $file }, planilha { NAME($sheet) }, linha { $row }, coluna { $column }
see_also = { $other ->
        [first] a primeira vez é em
        [column] ela fica em
        [opened] isso fecharia o que se abre em
        [value] o outro valor está em
       *[status] a condição está em
    } { $place }
did_you_mean = você quis dizer `{ $name }`?
expected_one_of = esperava-se { $choices }
unknown_name = não existe { noun } { NAME($name) }
first_faults = Estes são os primeiros { $count } erros.
count_of_faults = Foram encontrados { $count } erros.
