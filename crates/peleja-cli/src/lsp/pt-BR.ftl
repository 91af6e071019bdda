did-you-mean = você quis dizer `{ $name }`?
as-loaded-by = ao ser carregado por { $file }
change-to = Trocar por `{ $name }`
built-in = Já vem com o Peleja.
kind = { $kind ->
        [Stat] atributo
        [Resource] recurso
        [Formula] constante ou fórmula
        [Table] tabela
        [DamageType] tipo de dano
        [Status] condição
        [Item] item
        [Ability] habilidade
        [Unit] unidade
        [Pile] pilha
        [Bucket] etapa
        [Team] equipe
        [Placed] unidade de uma equipe
        [Rest] descanso ou recompensa
        [Battle] combate
        [Tag] tag ou lugar
        [Param] parâmetro
       *[Value] valor nomeado
    }

## Why a name is not renamed

rename-nothing = Não há aqui um nome que possa ser renomeado.
rename-built-in = `{ $name }` já vem com o Peleja, e por isso não pode mudar de nome.
rename-tag = `{ $name }` é uma tag, um local ou uma região. O motor e os mapas do Tiled também podem ler esses nomes, e por isso eles não são renomeados.
rename-undefined = O nome `{ $name }` não está escrito em nenhuma definição.
rename-in-workbook = `{ $name }` também aparece em { $file }, e uma pasta de trabalho não pode ser editada daqui. Salve essa tabela como CSV, ou renomeie à mão.
rename-with-errors = Um erro pode esconder usos de `{ $name }`. Corrija-o antes: { $error } ({ $place }).
rename-in-unread-formula = `{ $name }` também aparece em uma fórmula de { $file } que nada usa, e não se sabe o que significa ali. Use essa fórmula ou remova-a.
rename-bad-name = Um nome não pode ser vazio, começar ou terminar com espaço, nem ter aspas, barra invertida, `,`, `;` ou `|`.
rename-taken = `{ $new }` já tem um significado aqui.
rename-unreadable = Não foi possível ler { $file }.
rename-would-break = O conteúdo deixaria de carregar: { $error } ({ $place }).
