## Why a table cannot be read

table_unreadable = não foi possível ler a tabela { NAME($file) }: { $cause }
no_headings = ela não tem uma linha de títulos com uma coluna `id`, `unit` ou `ability`
too_many_separators = ela passa do limite de 10.000.000 de separadores
table_not_utf8 = a linha { $line } não está em UTF-8: salve de novo como “CSV UTF-8” ou como .xlsx
too_many_sheets = ela passa do limite de { $limit } planilhas
sheets_share_a_part = duas planilhas são a mesma parte do arquivo
workbook_damaged = não é uma pasta de trabalho .xlsx, está danificada ou tem senha ({ $cause })
workbook_too_large = descompactada, ela passa do limite de 64 MiB por arquivo
too_many_cells = ela passa do limite de 1.000.000 de células e 64 MiB de texto

## Headings

heading_too_long = este título passa do limite de 256 bytes e 32 partes
heading_without_row = esperava-se o número de uma linha, mas há { NAME($found) }
heading_past_a_value = este título continua depois de um valor que não tem partes
help_unknown_column = declare um atributo em `stats`, escreva um recurso novo como `resources.NOME`, ou comece uma anotação com `#`

## Rows and cells

cell_without_heading = esta célula não está sob nenhum título: há um separador a mais na linha?
row_without_id = esta linha não tem id
cell_given_twice = outra coluna desta linha também informa isto
cell_not_a_value = { NAME($text) } não é um valor: deixe a célula vazia, ou escreva `null` para nenhum
cell_error = esta célula contém um erro de planilha
cell_date = esta célula contém uma data ou uma hora: formate-a como número e digite de novo
cell_without_result = esta fórmula não tem resultado salvo: abra o arquivo num editor de planilhas, mande calcular e salve de novo
cell_split_number = esta linha tem mais células que os títulos, então esta e a seguinte podem ser um só número cortado na vírgula: ponha esse número entre aspas duplas, ou tire a vírgula que sobra
cell_merged_across = esta célula está mesclada entre colunas: desfaça a mesclagem e dê a cada coluna o seu valor
cell_merged_id = este id está mesclado sobre várias linhas que têm valores: dê a cada linha o seu id
cell_accounting_negative = { NAME($text) } é como a contabilidade mostra um número negativo: escreva `-{ $number }` ou `{ $number }`
cell_like_a_date = { NAME($text) } parece uma data, uma hora ou um intervalo: formate a célula como número e digite de novo, ou, se for uma conta, ponha espaços em volta dos sinais
cell_ambiguous_number = { NAME($text) } pode ser milhar ou decimal: escreva `{ $thousands }`, ou dê ao decimal uma quarta casa: `{ $decimal }`
