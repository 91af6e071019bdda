system-cause = { $kind ->
        [NotFound] o arquivo ou a pasta não existe
        [PermissionDenied] permissão negada
        [IsADirectory] é uma pasta
        [NotADirectory] uma parte do caminho não é uma pasta
        [ReadOnlyFilesystem] o disco é somente para leitura
        [StorageFull] não há espaço no disco
        [FileTooLarge] o arquivo é grande demais
       *[other] { $error }
    }
unwritable = não foi possível gravar: { $cause }
error = erro
unwritable-output = não foi possível escrever a saída: { $cause }
check-originals = `peleja check`, nos arquivos originais,
warnings-advice = { $check } diz como corrigir.
warnings-left-out = Há mais { $warnings }: { $check } mostra todos.
warning = aviso
not-an-assignment = escreva como CAMINHO=VALOR
pick-a-battle = isto é uma campanha, e este comando usa um só combate; escolha-o com --battle: { $ids }
output-is-content = esse é o nome de um arquivo de conteúdo; use outra extensão, como .html ou .replay
output-unnamed = informe um arquivo
output-without-folder = a pasta dele não existe
unreadable-path = { $path }: { $cause }
output-in-use = o comando já usa { $path }, que é o mesmo arquivo
output-locked = não é possível gravar nele ({ $cause })
output-kept = { $cause }, e por isso ele fica como está; informe outro arquivo
output-read-only = ele é somente para leitura
output-is-session = ele guarda uma sessão de mesa, ou um replay danificado
output-not-a-page = ele não é uma página gravada pelo Peleja
output-not-a-replay = ele não é um replay
no-interrupts = não foi possível esperar pelo Ctrl-C: { $error }
watching = Esperando por mudanças. Ctrl-C encerra.
file-changed = { $path } mudou.
cannot-run = não foi possível executar o comando: { $cause }
not-checked = { $file } não foi verificado: nenhum cenário daqui o inclui.
checked = Verificação de { $subject }: { $counts }
no-content = não há conteúdo aqui: nenhum arquivo JSON e nenhuma planilha
endless = um combate com "ends": "never" é para ser conduzido por um jogo; tente --set ends=last_team
replay-as-recorded = --html e --record dão o replay como foi gravado, e por isso não combinam com --content nem com --set
no-change = Nenhum evento mudou.
first-change = O primeiro evento que mudou está no passo { $step }.
side-recorded = gravado
side-now = agora
no-more-events = não há mais eventos
no-scenarios = não há cenário aqui: um cenário tem "mode" e "teams"
test-totals = Aprovados: { $passed }; reprovados: { $failed }
test-passed = ok
test-failed = ERRO
no-expectations = é jogado até o fim; não tem expectativas
expectations-met = { $met } de { $count } { $count ->
        [1] expectativa atendida
       *[other] expectativas atendidas
    }
expected-and-actual = esperado: { $expected }; obtido: { $actual }
new-in-the-way = ele já existe, e por isso nada foi gravado: escolha outra pasta
next-run = joga um combate
next-sim = mostra quem vence, e por quê
next-test = confere as expectativas
next-check = aponta enganos enquanto você edita
new-made = Jogo criado em { $folder }. As unidades e as habilidades estão em content/. A seguir:
unreadable-input = não foi possível ler a entrada: { $error }
damaged-session = a sessão está danificada: { $error }
damaged-campaign = a sessão está danificada: a campanha dela não está em um combate
