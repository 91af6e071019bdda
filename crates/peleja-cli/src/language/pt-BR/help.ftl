### The help, whose English is in the comments on the arguments. `COMMAND-FLAG` goes before `option-FLAG`, which
### serves every command that has the flag.

heading-usage = Uso
heading-commands = Comandos
heading-arguments = Argumentos
heading-options = Opções
heading-examples = Exemplos
default-value = [padrão: { $values }]
possible-values = [valores possíveis: { $values }]

value-AFTER = DEPOIS
value-BEFORE = ANTES
value-COMMAND = COMANDO
value-DIR = PASTA
value-FILE = ARQUIVO
value-FROM = DE
value-ID = ID
value-LENGTH = DISTÂNCIA
value-MODE = MODO
value-N = N
value-NAME = NOME
value-NEW = NOVO
value-OPTIONS = OPÇÕES
value-OUT = SAÍDA
value-PATH = CAMINHO
value-PERCENT = PORCENTAGEM
value-PLAYER = JOGADOR
value-SHELL = SHELL
value-STEP = PASSO
value-TAG = IDIOMA
value-TEAM = EQUIPE
value-TO = ATÉ
value-VALUE = VALOR
value-VALUES = VALORES

## Flags that commands share

option-battle = De uma campanha, usa só este combate, pelo id ou pelo número, com o grupo descansado
option-explain = Detalha a conta de cada golpe e de cada cura
option-file = O cenário
option-help = Mostra a ajuda
option-html = Também grava o resultado como uma página web com gráficos, que funciona sem internet
option-json = Escreve o resultado em JSON
option-lang = O idioma: en ou pt-BR [padrão: o do sistema, e inglês no JSON]
option-player = Quem joga por uma equipe: tactics, random, search ou search:SIMULAÇÕES; sem EQUIPE=, por todas; pode ser repetida
option-seed = A semente da primeira execução, no lugar da do cenário; cada execução seguinte soma 1
option-set = Altera um valor sem editar o arquivo, como em units.ogre.stats.agility=14; pode ser repetida
option-threads = Em quantas threads jogar; isso nunca muda um resultado [padrão: uma por núcleo]
option-version = Mostra a versão
option-watch = Executa de novo sempre que o conteúdo mudar, até um Ctrl-C

## Each command

command-peleja = Joga, testa e simula combates escritos como dados
command-help = Mostra esta mensagem, ou a ajuda de um comando

command-new = Cria em uma pasta um pequeno jogo que já funciona
new-folder = A pasta; ela é criada se preciso, e nada nela é sobrescrito
new-mode = Como o tempo passa no jogo: turns, em rodadas, com um turno para cada unidade; ou realtime, em segundos, com posições e projéteis

command-check = Carrega o conteúdo sem jogá-lo, e avisa do que provavelmente é engano
note-check = Para manter algo de propósito, acrescente "allow_warnings": ["CÓDIGO"] à definição ou ao arquivo.
check-path = Um cenário, um arquivo de definições, ou uma pasta com eles
check-deny-warnings = Sai com o código 1 se houver algum aviso
check-json = Escreve os erros e os avisos em JSON

command-run = Joga um combate, ou uma campanha, e narra o que acontece
run-file = O cenário ou a campanha
run-seed = A semente, no lugar da do cenário
run-record = Também grava um replay para compartilhar, que contém o que o combate pode usar e dispensa outros arquivos
run-json = Escreve o estado final e todos os eventos em JSON
run-html = Também grava uma página web que reproduz o combate, sem internet

command-sim = Joga muitos combates, e diz quem vence e por quê
sim-file = { run-file }
sim-runs = Quantos combates jogar; com --precision, o máximo [padrão: 10000, ou menos com um jogador de busca]
sim-precision = Joga até conhecer cada taxa de vitórias com esta margem, para mais ou para menos, como 0,5%
sim-brief = Conta só as vitórias e a duração, e não testa o bom jogo, o que é mais rápido

command-sweep = Diz o que acontece com a taxa de vitórias quando um ou dois valores mudam
sweep-file = { run-file }
sweep-vary = O que variar: CAMINHO=DE..ATÉ:PASSO, ou uma lista, CAMINHO=A,B,C; use duas vezes para ter uma grade
sweep-team = De qual equipe acompanhar a taxa de vitórias [padrão: a primeira]
sweep-runs = Quantos combates jogar para cada valor; com --precision, o máximo [padrão: 2000, ou menos com um jogador de busca]
sweep-precision = Joga até conhecer cada taxa de vitórias com esta margem, para mais ou para menos, como 1%
sweep-csv = Escreve o resultado em CSV
sweep-decimal-comma = Escreve o CSV com ponto e vírgula e com vírgula decimal, como esperam as planilhas do Brasil e de boa parte da Europa

command-tune = Acha o valor que dá a uma equipe certa taxa de vitórias; sai com 1 se nenhum der
tune-file = { run-file }
tune-vary = O que variar: CAMINHO=DE..ATÉ, com :PASSO para testar só esses passos
tune-team = De qual equipe é a taxa de vitórias [padrão: a primeira]
tune-win-rate = A taxa de vitórias a atingir, como 60%
tune-tolerance = Que distância da meta ainda serve
tune-runs = Quantos combates jogar para um valor perto da meta, e de novo para confirmar a resposta [padrão: 10000, ou menos com um jogador de busca]
tune-brief = Não testa o bom jogo

command-compare = Diz o que uma alteração mudou, jogando as duas versões com as mesmas sementes
compare-before = O cenário como era
compare-after = O cenário como é agora [padrão: ANTES]
compare-patch = Altera um valor só na segunda versão, enquanto --set altera as duas; pode ser repetida
compare-runs = Quantos combates cada versão joga [padrão: 10000, ou menos com um jogador de busca]
compare-brief = Compara só as vitórias e a duração, o que é mais rápido

command-weights = Diz quanto vale, para uma unidade, um ponto a mais em cada atributo
weights-unit = Uma unidade das equipes, uma que elas invocam, ou uma equipe inteira; pode ser repetida [padrão: a primeira equipe]
weights-stat = Avalia só este atributo, aumentando-o em PASSO, se informado; pode ser repetida
weights-runs = Quantos combates jogar para cada atributo [padrão: 2000, ou menos com um jogador de busca]

command-matrix = Põe cada unidade ou equipe contra cada uma das outras, dos dois lados
matrix-file = Um cenário, ou um arquivo ou uma pasta de definições
matrix-units = Estas definições de unidade, ou todas; é o padrão, a menos que o arquivo tenha três equipes ou mais
matrix-squads = Estas equipes do cenário, ou todas
matrix-count = Quantas cópias da sua unidade cada lado tem [padrão: 1]
matrix-distance = Em tempo real e sem mapa, a distância inicial entre os lados [padrão: 10 para unidades, e a do arquivo para equipes]
matrix-mode = O modo em que jogar [padrão: o do arquivo, ou turns]
matrix-runs = Quantos combates cada par joga de cada lado [padrão: 500, ou menos com um jogador de busca]

command-skill = Diz se jogar bem faz diferença, e se alguma habilidade está desequilibrada
skill-team = De qual equipe estudar o jogo [padrão: a primeira]
skill-runs = Quantos combates jogar para cada taxa de vitórias [padrão: quantos couberem em cerca de um minuto, até 2000]

command-coach = Aprende táticas curtas com o bom jogo, e grava um cenário com elas
coach-team = De qual equipe aprender as táticas [padrão: a primeira]
coach-out = Onde gravar o cenário com as novas táticas, em um só arquivo que não inclui outros
coach-runs = Quantos combates jogar com as táticas antigas e com as novas [padrão: 10000]

command-cards = Classifica as cartas de um baralho pelo efeito de uma a mais ou a menos, contra cada uma das outras equipes
cards-team = De qual equipe estudar o baralho [padrão: a primeira que tiver um]
cards-unit = A entrada da equipe que tem o baralho [padrão: a primeira que tiver um]
cards-add = Cartas a testar que não estão no baralho
cards-runs = Quantos combates cada baralho joga contra cada equipe [padrão: quantos couberem em cerca de 6 s por baralho, até 2000]

command-test = Joga cenários e confere as entradas de `expect` de cada um
test-path = Um cenário, ou uma pasta com cenários em qualquer nível
test-verbose = Mostra também as expectativas atendidas
test-json = Escreve os resultados em JSON

command-play = Conduz um combate em turnos na mesa, com você como mestre
note-play =
    A sessão é salva a cada comando, e a mesma linha de comando a retoma.
    Com a entrada ou a saída redirecionada, ele lê um comando por linha; `ajuda` lista todos.
play-file = O cenário, a campanha, ou uma sessão salva
play-save = Onde a sessão fica guardada [padrão: ao lado do cenário, como NOME.session.replay]
play-new = Recomeça, e guarda a sessão anterior com um nome numerado
play-seed = A semente [padrão: uma nova a cada sessão]

command-replay = Reproduz um combate gravado e verifica cada passo dele
replay-file = O replay
replay-content = Reproduz com estas outras regras, e aponta o primeiro evento que muda; sai com 1 se algum mudar
replay-record = Também o grava como um replay para compartilhar, que contém só o que o combate pode usar
replay-json = { run-json }
replay-html = { run-html }

command-describe = Descreve cada habilidade, condição e item, a partir do que de fato faz
describe-file = Um cenário, um arquivo de definições, ou uma pasta com eles
describe-id = Só o que tem este id
describe-json = Escreve as descrições em JSON

command-schema = Escreve um JSON Schema dos arquivos de conteúdo, para o autocompletar dos editores
note-schema = Depois, comece cada arquivo com "$schema": ".schema.json". O ponto o deixa fora das pastas incluídas.

command-lsp = Dá a um editor erros, autocompletar, descrições e renomeação, pela entrada e pela saída padrão
note-lsp = É o próprio editor que inicia este comando.

command-completions = Escreve um script para o shell completar comandos e opções
completions-shell = O shell

## Complaints about the arguments

usage-missing-value = falta o valor de '{ $argument }'
usage-unknown-value = o valor '{ $value }' não serve para '{ $argument }'; os valores possíveis são: { $values }
usage-invalid-value = o valor '{ $value }' não serve para '{ $argument }': { $cause }
usage-extra-value = o valor '{ $value }' está sobrando em '{ $argument }'
usage-unknown-argument = argumento inesperado: '{ $argument }'
usage-missing-argument = é preciso informar: { $argument }
usage-repeated = '{ $argument }' só pode aparecer uma vez
usage-conflict = não é possível usar '{ $argument }' junto com '{ $other }'
usage-unknown-command = não existe o comando '{ $command }'
usage-missing-command = falta o comando, que pode ser: { $commands }
usage-not-unicode = um dos argumentos não é um texto válido em UTF-8
usage-other = não é possível usar estes argumentos
usage-zero = ele deve ser de pelo menos 1
usage-too-large = o número é grande demais
usage-not-whole = escreva um número inteiro, sem sinal e sem pontos, como 1000
usage-out-of-range = ele está fora da faixa { $range }
usage-languages = os idiomas são "en" e "pt-BR"
usage-similar = dica: você quis dizer '{ $names }'?
usage-as-value = dica: para passar '{ $argument }' como um valor, use '-- { $argument }'
usage-more = Para saber mais, use '--help'.
