## Files

file_too_large = ele passa do limite de 64 MiB por arquivo
not_a_regular_file = não é um arquivo comum
file_not_an_object = um arquivo tem de conter um só objeto JSON, entre `{"{"}` e `{"}"}`
table_in_other_format = uma tabela tem de ser salva como .xlsx ou .csv
help_table_in_folder = uma pasta vale por todas as tabelas que há nela: se esta guarda resultados ou anotações, tire-a de lá ou comece o nome dela com `.`
spreadsheets_left_out = para ler { NAME($file) } é preciso uma compilação com a feature `spreadsheets`
file_not_found = não existe arquivo nem pasta { NAME($file) }
file_unreadable = não foi possível ler { NAME($file) }: { $cause }
file_not_utf8 = este arquivo não está em UTF-8: salve-o de novo com essa codificação
too_many_values = isto passa do limite de 2.500.000 valores por arquivo
file_empty = este arquivo está vazio, e esperava-se um objeto JSON
bracket_missing = isto não é JSON válido: parece faltar um `{ $bracket }` aqui
invalid_json = isto não é JSON válido: { $cause }
json_fault = { $kind ->
        [colon] falta `:` depois da chave
        [comma] falta uma vírgula
        [key] uma chave vai entre aspas duplas
        [value] falta o valor
        [number] o número está mal escrito
        [quotes] um texto vai entre aspas duplas, e não simples
        [text] o texto não fecha as aspas, ou tem uma `\` que não inicia um escape
        [several] há mais de um valor no arquivo
        [unclosed] isto é aberto e nunca é fechado
        [word] esta palavra não é um valor; um texto vai entre aspas duplas
        [unexpected] isto não era esperado aqui
       *[other] { $text }
    }
nested_too_deep = isto passa do limite de { $limit } níveis
duplicate_key = chave repetida: { NAME($key) }

## The shapes of values

id_not_text = esperava-se um id: um texto entre aspas duplas
listed_without_id = numa lista, cada definição tem de ser um objeto com `id`
given_twice = { NAME($key) } aparece duas vezes
field_missing = { object } precisa de `{ $field }`
help_field = `{ $field }`: { ABOUT($about) }
help_field_with_default = { help_field } O padrão é { $default }.
unknown_value = `{ $field }` não aceita o valor { NAME($name) }
unknown_type = não existe { noun } do tipo { NAME($name) }
type_missing = falta o `type` que diz qual { noun } é
wrong_shape = esperava-se { $expected }, mas há { $found }
duplicate_field = chave repetida: `{ $field }` aparece duas vezes
found_null = `null`
found_flag = `{ $flag }`
found_number = um número
found_text = um texto
found_list = uma lista de { $length }
found_object = um objeto
shape_text = um texto entre aspas duplas
shape_flag = `true` ou `false`
shape_number = um número
shape_whole = um número inteiro
shape_time = um tempo, como 1.5 ou "2 rounds"
shape_formula = um número ou uma fórmula
shape_point = um ponto, como [3, 4]
shape_list = uma lista, entre `[` e `]`
shape_object = um objeto, entre `{"{"}` e `{"}"}`
shape_keyword = { $choices }
shape_either = { $first }, ou { $rest }

## Joining files, and overrides

defined_twice = há duas definições de { NAME($name) }
cannot_be_set = `{ $field }` não pode ser alterado assim
rules_disagree = dois arquivos incluídos discordam em `{ $rule }`: decida no arquivo que os inclui
unknown_path_part = esta parte do caminho não existe: { NAME($name) }
path_too_short = este caminho indica uma seção inteira: continue até um valor dentro dela
path_too_long = este caminho continua depois de um valor que não tem partes
list_empty = esta lista está vazia
no_such_row = não existe a linha { NAME($row) }: as linhas vão de 0 a { $last }
