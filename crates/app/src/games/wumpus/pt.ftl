## Commands and keys

keys-actions = Atirar uma flecha; pegar o ouro; sair pela entrada.
keys-flag = Marcar as casas suspeitas. O botão direito também marca.
keys-odds = Mostrar as chances; pedir uma dica.
keys-travel = Ir até qualquer casa visitada, ou vizinha de uma.

do-climb = subir
do-flag = marcar
do-go-in = entrar
do-grab = pegar
do-new-mine = nova mina
do-odds = chances
do-same-mine = mesma mina
do-shoot = atirar

## Scores and storage

best-points = Seu recorde: { $best } pontos

## The menu

wumpus-about = Ache o ouro de uma mina escura pela brisa, pelo fedor e pelo brilho, e saia com vida.
menu-new-mine = Nova mina
menu-mine-holds =
    Uma mina sorteada com { $pits } poços, { $wumpuses ->
        [1] 1 Wumpus
       *[other] { $wumpuses } Wumpus
    } e { $gold ->
        [1] 1 monte
       *[other] { $gold } montes
    } de ouro.
menu-size = Tamanho
menu-difficulty = Dificuldade
menu-guessing = Chutes
menu-guessing-about = Nunca: só o raciocínio já vence qualquer mina. Às vezes: há um caminho até o ouro, mas achá-lo pode exigir sorte.
menu-fixed-mine = A primeira mina
menu-fixed-mine-about = Sempre a mesma mina 4x4, que se vence sem chutar.
menu-agents = Ver um agente
menu-agents-about = Veja como os programas exploram, do mais simples ao mais forte.
menu-watch-reactive-about = O agente reativo vagueia, foge de brisas e fedores e nunca sai sem ouro.
menu-watch-logic-about = O agente lógico só entra nas casas que provou serem seguras.
menu-watch-planner-about = O planejador calcula as chances e só corre os riscos que compensam.
difficulty-easy = fácil
difficulty-normal = normal
difficulty-hard = difícil
guessing-never = nunca
guessing-maybe = às vezes

## The game

wumpus = Mundo do Wumpus
wumpus-agent-title = Agente { $agent }
wumpus-actions = Ações { $actions }
wumpus-score = Pontos { $score }
wumpus-in-cell = Aqui, em { $cell }
wumpus-breeze = Brisa: há um poço perto
wumpus-no-breeze = Sem brisa
wumpus-stench = Fedor: há Wumpus perto
wumpus-no-stench = Sem fedor
wumpus-glitter =
    { $rules ->
        [mine] Brilho: há ouro perto
       *[other] Brilho: há ouro aqui
    }
wumpus-no-glitter = Sem brilho
wumpus-carried = Com você
wumpus-in-the-mine = Na mina
wumpus-arrows =
    { $count ->
        [0] Nenhuma flecha
        [1] 1 flecha
       *[other] { $count } flechas
    }
wumpus-gold =
    { $count ->
        [0] Sem ouro
        [1] 1 monte de ouro
       *[other] { $count } montes de ouro
    }
wumpus-pits =
    { $count ->
        [0] Nenhum poço
        [1] 1 poço
       *[other] { $count } poços
    }
wumpus-pits-unknown = Um poço a cada 5 casas
wumpus-wumpuses =
    { $count ->
        [0] Nenhum Wumpus vivo
       *[other] { $count } Wumpus
    }
wumpus-seed = Semente { $seed }
wumpus-bumped = Bam! Isso é uma parede.
wumpus-missed = A flecha se perde no escuro.
wumpus-screamed = Um grito ecoa pela mina: um Wumpus morreu!
wumpus-no-arrow = Não há mais flechas.
wumpus-took-gold = O ouro é seu!
wumpus-no-gold = Não há ouro aqui.
wumpus-no-way-out = A única saída é a entrada, em a1.
wumpus-fell = Um poço!
wumpus-eaten = Um Wumpus!
wumpus-won = Fora da mina, com o ouro! Pontuação final: { $score }.
wumpus-left = Fora da mina, com vida, mas de mãos vazias. Pontuação final: { $score }.
wumpus-dead = A mina fica com mais um explorador. Pontuação final: { $score }.
wumpus-timeout = A lanterna se apagou. Pontuação final: { $score }.
wumpus-on-gold = Há ouro aqui!
wumpus-goal-find = Ache o ouro. Os poços e o Wumpus matam.
wumpus-goal-find-more = Ainda há ouro para achar.
wumpus-goal-leave = Agora, de volta à escada em a1.
wumpus-ask-aim = Atirar para que lado?
wumpus-ask-walk = Ache o ouro. Clique em uma casa para ir até ela. Poços e Wumpus matam.
wumpus-ask-flag = Escolha uma casa para marcar: uma vez para poço, duas para Wumpus.
wumpus-flagged = Você marcou essa casa.
wumpus-empty-handed = Você está sem ouro. Repita para subir mesmo assim.
wumpus-ask-climb = Você está na escada, com o ouro.
wumpus-help-goal = Ache o ouro, pegue-o e saia pela entrada. Cada casa diz o que há ao lado dela.
wumpus-help-breeze = Brisa: há um poço a um passo, nunca na diagonal. Poços matam.
wumpus-help-stench = Fedor: há um Wumpus vivo a um passo. Ele também mata.
wumpus-help-stench-classic = Fedor: o Wumpus, vivo ou morto, está aqui ou a um passo.
wumpus-help-glitter = Brilho: há ouro a um passo.
wumpus-help-glitter-classic = Brilho: o ouro está nesta casa.
wumpus-help-arrow = Você tem uma flecha para cada Wumpus, que alcança a casa vizinha. Um grito avisa que acertou.
wumpus-help-arrow-classic = Você tem uma flecha. Ela voa para a frente, até a parede. Um grito avisa que acertou.
wumpus-help-score = Cada ação custa 1 ponto, e a morte, 1000. Cada monte de ouro vale 1000, e sair com algum vale mais 1000.
wumpus-help-score-classic = Cada ação, até virar, custa 1 ponto; a flecha, mais 10; a morte, 1000. Sair com o ouro vale 1000.

odds-legend = P poço, W Wumpus, $ ouro
odds-safe = segura
odds-pit = P { $percent }%
odds-wumpus = W { $percent }%
odds-gold = $ { $percent }%

deduced-nothing = Nada é certo ao lado das casas exploradas.
deduced-calm = { $cell } é segura: { $witness } não tem brisa nem fedor.
deduced-safe = { $cell } é segura: { $pit }, e { $wumpus }.
deduced-holds =
    { $thing ->
        [pit] { $cell } é um poço: { $because }.
        [wumpus] { $cell } tem um Wumpus: { $because }.
       *[gold] { $cell } tem ouro: { $because }.
    }

because-no-sign =
    { $thing ->
        [pit] { $witness } não tem brisa
       *[wumpus] { $witness } não tem fedor
    }
because-stench-elsewhere = o Wumpus está ao lado de { $witness }
because-arrow = uma flecha passou por ela
because-all-dead = não há Wumpus vivo
because-counted-out =
    { $thing ->
        [pit] as outras brisas já pedem todos os poços
       *[wumpus] os outros fedores já pedem todos os Wumpus
    }
because-only-place =
    { $thing ->
        [pit] { $witness } tem brisa, e as outras vizinhas não têm poço
        [wumpus] { $witness } tem fedor, e as outras vizinhas não têm nenhum
       *[gold] { $witness } brilha, e as outras vizinhas não têm nenhum
    }
because-counted-in =
    { $thing ->
        [pit] nada mais explica as brisas e o número de poços
        [wumpus] nada mais explica os fedores e o número de Wumpus
       *[gold] nada mais explica o brilho e o número de montes
    }

advice-revisit = Volte a { $cell } para sentir se há outro Wumpus por perto.
advice-gamble = Nada é seguro. O melhor risco é { $cell }, que mata em { $percent }% das vezes.
advice-shoot = Nada é seguro. O melhor é atirar uma flecha em { $cell }.
advice-go-home = Leve o ouro de volta a a1 e saia.
advice-give-up = Nada é seguro, e nenhum risco compensa. Saia por a1.

post-mortem-title = O que dava para saber
post-mortem-risk = { $cell } tinha { $percent }% de chance de matar você.
post-mortem-smaller-risk = Nada era seguro, mas { $cell } tinha só { $percent }%.
post-mortem-bad-luck = Nada era seguro, e nenhum risco valia mais. Foi azar.
post-mortem-shoot = Nada era seguro, mas uma flecha em { $cell } teria dito mais.
post-mortem-revisit = Uma nova visita a { $cell } teria dito mais.
post-mortem-grab = Havia ouro sob os seus pés.
post-mortem-leave = Era hora de voltar e sair.

## Links and files

open-bad-world = Esta mina não abre: há um erro na linha { $line }, coluna { $column }.
wumpus-share = Quem abrir este link explora esta mina, desde a entrada.

## For screen readers

narrate-flag =
    { $flag ->
        [pit] { $cell }: marcada como poço.
        [wumpus] { $cell }: marcada como Wumpus.
       *[none] { $cell }: sem marca.
    }

## For a touch screen

wumpus-ask-aim-touch = Toque em uma casa ao lado do explorador para atirar nessa direção.
wumpus-ask-flag-touch = Toque em uma casa para marcar: uma vez para poço, duas para Wumpus.
wumpus-empty-handed-touch = Você está sem ouro. Toque de novo em subir para sair mesmo assim.
wumpus-ask-walk-touch = Ache o ouro. Toque em uma casa para andar e segure para marcá-la. Poços e Wumpus matam.
