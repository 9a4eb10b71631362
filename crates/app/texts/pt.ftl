## Keys, and what they do

key-any = Qualquer tecla
key-arrows = Setas
key-backspace = Bksp
key-brushes = 1-6
key-click = Clique
key-deeds = F G C
key-digits = 123
key-down = Baixo
key-ends = R E
key-enter = Enter
key-escape = Esc
key-flag = X
key-go = G
key-help = ?
key-hint = H
key-left = Esquerda
key-mute = M
key-new = N G
key-pause = P
key-restart = R
key-right = Direita
key-route = B
key-save = S
key-space = Espaço
key-speed = + -
key-tab = Tab
key-thoughts = T H
key-try = T
key-undo = U Y
key-up = Cima
key-wasd = WASD

keys-title = Teclas
keys-brush = Escolher o que pintar.
keys-choose = Escolher um fantasma e depois a sala. O clique também serve.
keys-deeds = Atirar uma flecha; pegar o ouro; sair pela entrada.
keys-editor-escape = Sair. As alterações não salvas ficam à sua espera.
keys-editor-undo = Desfazer e refazer.
keys-erase = Apagar. O botão direito também apaga.
keys-escape = Voltar. A partida é salva enquanto você joga.
keys-flag = Marcar as casas suspeitas. O botão direito também marca.
keys-help = Mostrar as regras e as teclas.
keys-hint = Pedir uma dica ao computador.
keys-menu = Apontar uma opção ou mudar um ajuste.
keys-mute = Desligar ou ligar o som.
keys-new = Limpar o mapa ou sortear um deste tamanho.
keys-paint = Pintar. Clicar ou arrastar também pinta.
keys-pause = Pausar. O tempo volta a correr no próximo passo.
keys-pen = Baixar a caneta, para desenhar com as setas.
keys-point = Apontar uma sala. WASD também serve.
keys-release = Soltar um fantasma vermelho, azul ou amarelo.
keys-resize = Mudar o tamanho com as setas.
keys-restart = Recomeçar a fase na hora.
keys-route = Mostrar a melhor rota.
keys-save = Salvar o mapa em um arquivo .ber.
keys-thoughts = Mostrar as chances; pedir uma dica.
keys-travel = Ir até qualquer casa visitada, ou vizinha de uma.
keys-try = Testar a fase.
keys-undo = Desfazer e refazer. Quem desfaz leva um * na pontuação.
keys-wait = Esperar um instante. Esperar não gasta passos.
keys-walk = Andar. As setas também servem.
keys-watch-ends = Ir para o início ou para o fim.
keys-watch-go = Jogar você mesmo esta partida, desde o início.
keys-watch-pause = Pausar ou continuar.
keys-watch-speed = Acelerar ou desacelerar.
keys-watch-step = Avançar com a direita e recuar com a esquerda.

do-back = voltar
do-best-route = melhor rota
do-cancel = cancelar
do-change = mudar
do-change-player = pessoa ou computador
do-choose = escolher
do-clear = limpar
do-climb = subir
do-close = fechar
do-continue = continuar
do-done = pronto
do-edit = editar
do-faster = rápido
do-finish = terminar
do-flag = marcar
do-from-start = do início
do-generate = sortear
do-go-on = seguir
do-grab = pegar
do-help = ajuda
do-hint = dica
do-menu = menu
do-narrower = estreitar
do-new-game = nova partida
do-new-mine = nova mina
do-new-run = nova jornada
do-next-mistake = próximo erro
do-next-name = próximo
do-next-page = próxima página
do-odds = chances
do-other-name = outro lado
do-paint = pintar
do-pass = passar
do-pause = pausar
do-pen = caneta
do-play = jogar
do-point = mover
do-previous-mistake = anterior
do-previous-page = página anterior
do-quit = sair
do-redo = refazer
do-release = soltar
do-replay = rever
do-resize = tamanho
do-restart = recomeçar
do-review = analisar
do-same-mine = mesma mina
do-save = salvar
do-shoot = atirar
do-shorter = mais baixo
do-slower = lento
do-start = começar
do-stay = ficar
do-step = avançar
do-step-back = recuar
do-taller = mais alto
do-try = testar
do-try-again = tentar de novo
do-undo = desfazer
do-wait = esperar
do-walk = andar
do-watch-another = ver outra
do-wider = alargar

confirm-quit = Sair no meio da partida?
confirm-unsaved = Sair sem salvar o mapa?
sound-off = Som desligado. M liga de novo.
sound-on = Som ligado.
undos = Desfeitas { $count }
too-small = Tela pequena: aumente para ver tudo.
watch-paused = Em pausa
watch-thinking = Pensando
watch-speed = Ritmo x{ $speed }

## Scores and storage

best-new = Novo recorde!
best-moves = Recorde { $best }
best-points = Seu recorde: { $best } pontos
best-run =
    { $best ->
        [1] Seu recorde: 1 fase
       *[other] Seu recorde: { $best } fases
    }
best-plain = { $words }.
best-with-undo = { $words }, com desfazer.
trouble-not-saved = Não foi possível salvar: { $cause }.
trouble-play-on = Você pode continuar. O que já estava salvo não corre risco, mas o resto pode se perder quando você sair.
trouble-damaged = Este arquivo está danificado na linha { $line }.
trouble-unreadable = Não é possível ler este arquivo: { $cause }.
trouble-set-aside = Ele foi guardado, sem alterações, como { $name }.
trouble-left-alone = Ele ficou como estava.
cause-full = não há mais espaço
cause-denied = o acesso não é permitido
cause-too-large = é grande demais

## The menu

menu-title = masmorra
menu-tagline = três pequenas masmorras
menu-choose = Escolha um jogo
menu-help-saving = Toda partida é salva enquanto você joga. Continuar volta à mais recente, e cada jogo lista as dez últimas, para terminar ou rever.
menu-resume = Continuar
menu-resume-about = Voltar a { $game }: { $which }
menu-replay-about = Rever passo a passo: { $game }, { $which }
menu-recent = Partidas recentes
menu-recent-about = Suas dez últimas partidas, para terminar ou rever passo a passo.
menu-solong-about = Junte três fragmentos da triforce, desvie dos Octoroks e saia pela porta. Uma homenagem não oficial ao primeiro Zelda.
menu-ghosts-about = O jogo de tabuleiro de Michael Rieneck, contra um amigo ou o computador. Lute para girar os portais e tire seus fantasmas do castelo primeiro.
menu-wumpus-about = Ache o ouro de uma mina escura pela brisa, pelo fedor e pelo brilho, e saia com vida.
menu-settings = Ajustes
menu-settings-about = Idioma, som e animação.
menu-quit = Sair
menu-quit-about = Chega de masmorra por hoje.
menu-back = Voltar
menu-back-about = Voltar à lista anterior.
menu-campaign = Campanha
menu-campaign-about = Doze fases, do passeio à provação. Iguale o par para levar o ouro.
menu-level-par = Par{ "\u00A0" }{ $par }.
menu-endless = Sem fim
menu-endless-about = Fases novas, cada vez mais difíceis, até acertarem você.
menu-editor = Editor de mapas
menu-editor-about = Desenhe uma fase, veja o par, teste e salve em um arquivo .ber.
menu-maps = Meus mapas
menu-maps-about = Os mapas que você salvou no editor.
menu-map = Mapa
menu-map-about = Enter joga este mapa, e E o abre no editor.
menu-time = Tempo
menu-time-about = Se os Octoroks de so_long andam enquanto você pensa, ou só agem quando você age.
menu-tutorial = Aprender a jogar
menu-tutorial-about = Sete lições de uma jogada cada: espelhos, lutas, portais e como soltar um fantasma.
menu-standard = Partida normal
menu-standard-about = Vence quem primeiro libertar um fantasma vermelho, um azul e um amarelo.
menu-quick = Partida rápida
menu-quick-about = Vence quem primeiro libertar três fantasmas quaisquer.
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
menu-watch-planner-about = O planejador calcula as chances e só corre os riscos que compensam. Aperte T para vê-las.
menu-language = Idioma
menu-language-about = Inglês ou português, ou o idioma do sistema.
menu-sound = Som
menu-sound-about = M desliga e liga o som em qualquer jogo.
menu-animation = Animação
menu-animation-about = Sem animação, tudo aparece na hora em seu novo lugar.
value-on = sim
value-off = não
value-system = do sistema
value-english = English
value-portuguese = Português
value-running = corrido
value-turn-based = por turnos
value-easy = fácil
value-normal = normal
value-hard = difícil
value-never = nunca
value-maybe = às vezes
saved-open = em jogo
saved-over = fim
saved-won = vitória
saved-lost = derrota

## so_long

solong = so_long
solong-endless-title = Sem fim: fase { $level }
solong-map-name = Mapa de { $size }
solong-par = Par { $par }
solong-best-route = so_long: a melhor rota
solong-moves = Passos { $moves }
solong-ready = O tempo começa a correr no seu primeiro passo.
solong-unwinnable = Não há como vencer este mapa: os Octoroks barram tudo.
solong-paused = Em pausa. O tempo volta a correr no seu próximo passo.
solong-goal =
    { $left ->
        [1] Mais um fragmento e a porta se abre.
       *[other] Junte { $left } fragmentos para abrir a porta.
    }
solong-door-sealed =
    { $left ->
        [1] A porta está selada. Falta um fragmento.
       *[other] A porta está selada. Faltam { $left } fragmentos.
    }
solong-door-open = A porta está aberta!
solong-won = Você saiu da masmorra em { $moves } passos.
solong-hit = Acertaram você.
solong-hit-by-rock = Uma pedra acertou você.
solong-hit-by-octorok = Um Octorok pegou você.
solong-ending-won = A triforce é sua!
solong-ending-all-won = Você venceu a última fase!
solong-ending-dead = Adeus, herói
solong-ending-any-key = Aperte qualquer tecla.
solong-ending-next = Aperte Enter para a próxima fase.
solong-ending-finish = Aperte Enter para terminar.
solong-ending-again = Aperte Enter para tentar de novo.
solong-ending-new-run = Aperte Enter para uma nova jornada.
solong-ending-undone = * usou desfazer
solong-ending-best = Seu recorde: { $best }
solong-ending-route = B mostra a melhor rota.
solong-ending-run = Fases vencidas: { $levels }. Seu recorde: { $best }
medal-gold = Ouro: o par é { $par }.
medal-silver = Prata. O ouro pede { $next } passos.
medal-bronze = Bronze. A prata pede { $next } passos.
solong-help-hero = Ande com WASD ou com as setas. Cada passo conta; esperar e esbarrar na parede, não.
solong-help-pieces = Junte todos os fragmentos da triforce.
solong-help-door = O último fragmento abre a porta. Passe por ela para vencer.
solong-help-octorok = Os Octoroks vão e vêm com metade da sua velocidade e nunca perseguem você. Um toque e o jogo acaba.
solong-help-puffed = Em cada ponta do caminho, o Octorok incha e cospe uma pedra.
solong-help-warning = Estas marcas mostram por onde a pedra vai passar. Saia da linha.

level-1-name = Primeiros Passos
level-1-lesson = Junte os três fragmentos para abrir a porta e saia por ela.
level-2-name = Fica para o Fim
level-2-lesson = Nem sempre o fragmento mais próximo deve ser o primeiro.
level-3-name = Perto e Longe
level-3-lesson = Porta fechada é parede: planeje de que lado você vai terminar.
level-4-name = Olhe Bem Antes
level-4-lesson = Encostar em um Octorok é o fim: deixe-o passar e só então atravesse.
level-5-name = Quem Avisa...
level-5-lesson = O Octorok incha antes de cuspir, então saia da mira dele.
level-6-name = Paciência
level-6-lesson = Esperar não gasta passos, mas dar a volta gasta.
level-7-name = As Muralhas
level-7-lesson = Paredes param pedras: abrigue-se e corra entre uma rajada e outra.
level-8-name = Você Primeiro
level-8-lesson = Siga a patrulha, entre em um nicho e deixe-a passar de volta.
level-9-name = Fogo Cruzado
level-9-lesson = As patrulhas nunca mudam o ritmo: observe uma ronda antes de entrar.
level-10-name = Mão Dupla
level-10-lesson = Cada desvio é um passo, então só mude de faixa se precisar.
level-11-name = A Provação
level-11-lesson = Passe um guarda por vez e escolha o próximo abrigo antes de correr.
level-12-name = A Triforce
level-12-lesson = Escolha a ordem, aprenda o ritmo e faça cada passo valer.

## The map editor

editor-title = Editor: { $name }
editor-untitled = mapa novo
editor-place = { $size }   linha { $line }, coluna { $column }
editor-brush-1 = Parede
editor-brush-2 = Chão
editor-brush-3 = Fragmento
editor-brush-4 = Octorok
editor-brush-5 = Início
editor-brush-6 = Porta
editor-how = Clique ou arraste para pintar, ou use as setas e Espaço. O botão direito apaga.
editor-pen-down = A caneta está baixada: as setas desenham.
editor-resizing = As setas movem as paredes da direita e de baixo.
editor-border = A borda precisa ser parede.
editor-invalid = Resolva os problemas primeiro.
editor-too-small = Não há espaço para sortear um mapa.
editor-unsaved-changes = Da última vez ficaram alterações não salvas. Y as traz de volta.
editor-valid = Mapa válido.
editor-solving = Calculando o par...
editor-par-at-most = Par { $par } ou menos
editor-unwinnable = Os Octoroks barram tudo
editor-no-route = Nenhuma rota encontrada
editor-ask-name = Salvar o mapa como
editor-name-hint = Letras, algarismos, espaços, - e _.
editor-name-taken = Esse mapa já existe. Enter o substitui.
editor-saved = Salvo: { $place }
problem-name = Um nome que não termina em .ber
problem-unreadable = Não é possível ler o arquivo
problem-too-large = O mapa é grande demais
problem-empty = O mapa está vazio
problem-blank-line = Uma linha em branco
problem-whitespace = Espaço em volta de uma linha
problem-letter-case = Uma letra minúscula
problem-character = Um caractere que não é 0, 1, C, P, E nem X
problem-not-rectangular = Uma linha de outro comprimento
problem-open-wall = Uma brecha na borda
problem-no-player = Falta o início
problem-many-players = Mais de um início
problem-no-exit = Falta a porta
problem-many-exits = Mais de uma porta
problem-no-collectible = Falta um fragmento
problem-unreachable-collectible = Fragmento inalcançável
problem-unreachable-exit = Porta inalcançável

## 18 Ghosts

ghosts = 18 Fantasmas
ghosts-quick = 18 Fantasmas: rápida
ghosts-credit = 18 Ghosts é um jogo de Michael Rieneck (nestorgames, 2009).
colour-red = vermelho
colour-blue = azul
colour-yellow = amarelo
ghosts-who-plays = Quem vai jogar?
ghosts-name-a = Primeiro jogador
ghosts-name-b = Segundo jogador
ghosts-player-a = Jogador A
ghosts-player-b = Jogador B
ghosts-to-act = { $name } joga
ghosts-escaped = Livres
ghosts-dungeon = Presos
ghosts-in-hand = Na mão
ghosts-out-of-three = { " " }{ $count } de 3
ghosts-beats = vence
ghosts-portal-open = portal aberto para { $room }
ghosts-portal-shut = portal contra a parede
ghosts-stall-warning = Empate em { $left } jogadas
ghosts-ask-place = { $name }, ponha um fantasma em um tapete da cor dele.
ghosts-ask-place-released = { $name }, escolha um tapete { $colour } para ele e depois jogue.
ghosts-ask-ghost = { $name }, escolha um fantasma.
ghosts-ask-target = { $name }, escolha uma sala marcada.
ghosts-ask-pass = { $name } não tem jogada e deve passar.
ghosts-would-win = Seu fantasma venceria. O { $colour } vai para o calabouço, e o portal { $colour } gira.
ghosts-would-lose = Seu fantasma perderia. Ele vai para o calabouço, e o portal { $colour } gira.
ghosts-lost-fight = { $name }: o { $colour } perde a luta, e o portal { $colour } gira.
ghosts-escapes = { $name }: o { $colour } escapa!
ghosts-released = { $name } solta um fantasma { $colour }.
ghosts-passed = { $name } passa.
ghosts-wins = { $name } vence!
ghosts-won-standard = Saiu um fantasma de cada cor.
ghosts-won-quick = Saíram três fantasmas.
ghosts-draw = Empate.
ghosts-draw-both = Os dois terminaram ao mesmo tempo.
ghosts-draw-repetition = A mesma posição surgiu três vezes.
ghosts-draw-stalled = Foram 200 jogadas sem nenhuma fuga.

ghosts-computer = Computador, nível { $level }
ghosts-computer-name = Computador { $level }
ghosts-versus = { $a } x { $b }
ghosts-name-hint = Digite um nome, ou use a seta direita para o computador: o nível 1 é gentil; o 5, não.
ghosts-thinking = { $name } está pensando.
ghosts-hint-coming = Procurando uma dica.
ghosts-hint = Dica: { $action }.
ghosts-hint-release = Dica: aperte { $key } para soltar um fantasma { $colour }.
action-place = pôr em { $room }
action-move = { $from } para { $to }
action-release = soltar o { $colour }
action-pass = passar
review-title = Jogada { $number } de { $actions }; erros: { $mistakes }
review-thinking = Analisando a partida.
review-played = { $name } escolheu { $action }, com { $chance }% de chance.
review-mistake = Um erro: { $action } dá { $chance }%.
review-blunder = Um erro grave: { $action } dá { $chance }%.

refused-game-over = A partida acabou.
refused-must-place = Primeiro é preciso pôr um fantasma.
refused-nothing-to-place = Nenhum fantasma espera para entrar.
refused-no-carpet = { $room } é uma sala de espelho, sem tapete.
refused-occupied = { $room } está ocupada.
refused-wrong-carpet = Esse não é um tapete { $colour }.
refused-none-in-hand = Você não tem mais fantasma { $colour } na mão.
refused-no-ghost = Não há fantasma em { $room }.
refused-not-yours = O fantasma em { $room } não é seu.
refused-into-portal = Nenhum fantasma entra em um portal.
refused-out-of-reach = Um fantasma dá um passo, ou salta de espelho em espelho.
refused-jump-into-fight = Um fantasma só salta para um espelho vazio.
refused-same-colour = Um { $colour } não luta com outro.
refused-not-in-dungeon = Você não tem fantasma { $colour } no calabouço.
refused-no-empty-carpet = Nenhum tapete { $colour } está vazio.
refused-must-act = Só pode passar quem não tem jogada.

ghosts-help-title-1 = As regras, 1 de 2: a fuga
ghosts-help-goal = Cada um tem nove fantasmas: três vermelhos, três azuis e três amarelos. Vence quem primeiro tirar do castelo um de cada cor.
ghosts-help-goal-quick = Cada um tem nove fantasmas: três vermelhos, três azuis e três amarelos. Vence quem primeiro tirar três quaisquer do castelo.
ghosts-help-opening = Comecem pondo os fantasmas em tapetes da cor deles. O primeiro jogador põe um, o segundo põe dois, e depois vocês se alternam.
ghosts-help-turn = Daí em diante, na sua vez você anda, luta ou solta um fantasma.
ghosts-help-escape = Cada cor tem um portal, que começa virado para a parede. O fantasma que estiver diante do portal da sua cor escapa na hora, seja de quem for a jogada.
ghosts-help-title-2 = As regras, 2 de 2: a sua vez
ghosts-help-move = Andar: dê um passo para uma sala vazia, ou salte de uma sala de espelho para qualquer outra que esteja vazia.
ghosts-help-fight = Lutar: avance sobre um fantasma de outra cor, mesmo que seja seu. O vencedor fica na sala. O perdedor vai para o calabouço, e o portal da cor dele gira um quarto no sentido horário.
ghosts-help-release = Soltar: tire um fantasma seu do calabouço. O adversário o põe em um tapete vazio da cor dele e depois joga.
ghosts-help-draws = Dá empate se os dois terminarem juntos, se uma posição surgir três vezes, ou após 200 jogadas sem fuga.

lesson-title = Lição { $number } de { $lessons }: { $name }
lesson-ask-next = Aperte Enter para a próxima lição.
lesson-ask-again = Vale, mas não é o que a lição pede. Enter tenta de novo.
lesson-ask-play = Aperte Enter para enfrentar o computador no nível 1.
lesson-step-name = um passo
lesson-step-text = O fantasma em c3 é seu. O triângulo indica que é vermelho; o azul tem um círculo, e o amarelo, um quadrado. Na sua vez, um dos seus pode dar um passo para uma sala vazia.
lesson-step-task = Escolha seu fantasma e depois uma sala marcada.
lesson-step-done = Isso. Os tapetes só importam quando um fantasma entra no castelo. Depois, ele anda sobre qualquer um.
lesson-mirror-name = espelhos
lesson-mirror-text = As quatro salas prateadas são espelhos. Um fantasma que está em uma pode saltar para qualquer outra que esteja vazia.
lesson-mirror-task = Salte para outro espelho.
lesson-mirror-done = O castelo inteiro em uma jogada! Um salto nunca começa uma luta.
lesson-fight-name = uma luta
lesson-fight-text = Avance sobre um fantasma de outra cor para lutar. Vermelho vence azul, azul vence amarelo e amarelo vence vermelho, ataque quem atacar.
lesson-fight-task = Ataque o fantasma que o seu vermelho vence.
lesson-fight-done = O perdedor vai para o calabouço, e o portal da cor dele gira um quarto no sentido horário. O azul agora se abre para b5.
lesson-escape-name = portais
lesson-escape-text = Um fantasma escapa quando está na sala diante do portal da sua cor. O portal azul está virado para b5.
lesson-escape-task = Leve seu fantasma azul para fora.
lesson-escape-done = Livre! Tire um vermelho, um azul e um amarelo, e você vence.
lesson-portal-name = girar um portal
lesson-portal-text = Seu fantasma amarelo espera em e4, mas o portal amarelo está contra a parede. Ele gira sempre que um amarelo perde uma luta.
lesson-portal-task = Gire o portal amarelo.
lesson-portal-done = O portal foi até o fantasma. Teria libertado o do adversário do mesmo jeito, então olhe antes de lutar.
lesson-release-name = soltar
lesson-release-text = Em vez de andar, você pode soltar um fantasma seu do calabouço. Clique nele aqui, ou aperte 1 (vermelho), 2 (azul) ou 3 (amarelo).
lesson-release-task = Solte um fantasma.
lesson-release-done = Há um porém: o adversário escolhe o tapete e ainda joga em seguida.
lesson-win-name = perder para ganhar
lesson-win-text = Só falta um vermelho para você vencer. Um espera em c2, para onde o portal vermelho vai girar. Vale começar uma luta perdida.
lesson-win-task = Vença a partida em uma jogada.
lesson-win-done = Você venceu e já sabe jogar. Uma partida de verdade começa com os 18 fantasmas sendo postos nos tapetes da sua cor.

## Wumpus World

wumpus = Mundo do Wumpus
wumpus-agent-title = Agente { $agent }
wumpus-status = Ações { $actions }   Pontos { $score }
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
wumpus-goal-leave = Agora, de volta à escada em a1.
wumpus-ask-aim = Atirar para que lado?
wumpus-ask-walk = Ache o ouro. Ande com as setas ou com um clique. Poços e Wumpus matam.
wumpus-ask-flag = Escolha uma casa para marcar: uma vez para poço, duas para Wumpus.
wumpus-flagged = Você marcou essa casa. Repita para entrar mesmo assim.
wumpus-empty-handed = Você está sem ouro. Repita para subir mesmo assim.
wumpus-ask-grab = Aperte G para pegar.
wumpus-ask-climb = Aperte C para sair com o ouro.
wumpus-help-goal = Ache o ouro, pegue-o e saia pela entrada. Cada casa diz o que há ao lado dela.
wumpus-help-breeze = Brisa: há um poço a um passo, nunca na diagonal. Poços matam.
wumpus-help-stench = Fedor: há um Wumpus vivo a um passo. Ele também mata.
wumpus-help-stench-classic = Fedor: o Wumpus, vivo ou morto, está aqui ou a um passo.
wumpus-help-glitter = Brilho: há ouro a um passo.
wumpus-help-glitter-classic = Brilho: o ouro está nesta casa.
wumpus-help-arrow = Você tem uma flecha para cada Wumpus. Aperte F e uma direção para atirar na casa vizinha. Um grito avisa que acertou.
wumpus-help-arrow-classic = Você tem uma flecha. F a atira para a frente, até a parede. Um grito avisa que acertou.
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

inquest-title = O que dava para saber
inquest-risk = { $cell } tinha { $percent }% de chance de matar você.
inquest-smaller-risk = Nada era seguro, mas { $cell } tinha só { $percent }%.
inquest-bad-luck = Nada era seguro, e nenhum risco valia mais. Foi azar.
inquest-shoot = Nada era seguro, mas uma flecha em { $cell } teria dito mais.
inquest-revisit = Uma nova visita a { $cell } teria dito mais.
inquest-grab = Havia ouro sob os seus pés.
inquest-leave = Era hora de voltar e sair.

## Links and files

link-damaged = Este link está danificado, provavelmente cortado. Copie-o inteiro.
link-too-large = É grande demais para um link. Envie como arquivo.
link-newer = Este link pede um masmorra mais novo. Recarregue a página com internet.
open-too-large = Esse arquivo é grande demais: o máximo é 4 MiB.
open-bad-link = A partida deste link não abre: há um erro na linha { $line }, coluna { $column }.
open-bad-record = Este registro não abre: há um erro na linha { $line }, coluna { $column }.
open-bad-world = Esta mina não abre: há um erro na linha { $line }, coluna { $column }.
open-unknown = Isto não é um mapa, um registro nem uma mina.
open-bad-map = Este mapa não é válido.
open-loose-map = Dá para jogar este mapa, mas os avaliadores o recusam.
open-problem = Linha { $line }, coluna { $column }: { $what }
open-more = E mais { $count }.
share-level = Quem abrir este link joga esta fase.
share-mine = Quem abrir este link explora esta mina, desde a entrada.
share-game = Quem abrir este link continua daqui. Troquem um link a cada vez.
share-replay = Quem abrir este link assiste a esta partida e depois pode tentar.
page-share = Enviar
page-open = Abrir
page-choose = Escolher arquivo
page-paste = Cole um link, um mapa, uma mina ou um registro.
page-copy = Copiar link
page-copied = Copiado
page-send = Compartilhar
page-download = Salvar arquivo
page-close = Fechar
page-link = Link
page-name = Nome
page-nothing-to-share = Abra um jogo, ou desenhe um mapa válido, para compartilhar.
page-up = Cima
page-right = Direita
page-down = Baixo
page-left = Esquerda

## For screen readers

narrate-hero = Linha { $line }, coluna { $column }.
narrate-cell = Linha { $line }, coluna { $column }: { $what }.
narrate-action = Última jogada: { $action }.
narrate-ghost = { $room }: fantasma { $colour } de { $name }.
narrate-carpet = { $room }: tapete { $colour }.
narrate-portal = { $room }: portal { $colour }.
narrate-mirror = { $room }: espelho.
narrate-flag =
    { $flag ->
        [pit] { $cell }: marcada como poço.
        [wumpus] { $cell }: marcada como Wumpus.
       *[none] { $cell }: sem marca.
    }

## Where there is no keyboard

editor-how-touch = Toque ou arraste para pintar. Segure uma casa para apagar.
editor-unsaved-changes-touch = Da última vez ficaram alterações não salvas. Refazer as traz de volta.
ghosts-hint-release-touch = Dica: solte um fantasma { $colour }.
ghosts-name-hint-touch = Digite um nome, ou escolha o computador: o nível 1 é gentil; o 5, não.
lesson-ask-again-touch = Vale, mas não é o que a lição pede.
lesson-ask-next-touch = Vamos à próxima lição.
lesson-ask-play-touch = Agora enfrente o computador no nível 1.
lesson-release-text-touch = Em vez de andar, você pode soltar um fantasma seu do calabouço.
menu-map-about-touch = Um mapa que você salvou.
menu-sound-about-touch = Efeitos curtos para o que acontece nos jogos.
solong-ending-again-touch = Toque aqui para tentar de novo.
solong-ending-finish-touch = Toque aqui para terminar.
solong-ending-new-run-touch = Toque aqui para uma nova jornada.
solong-ending-next-touch = Toque aqui para a próxima fase.
solong-ending-route-touch = Toque aqui para ver a melhor rota.
solong-help-hero-touch = Ande com as setas ou deslizando o dedo. Cada passo conta; esperar e esbarrar na parede, não.
wumpus-ask-climb-touch = Suba com o ouro.
wumpus-ask-grab-touch = Pegue-o.
wumpus-ask-walk-touch = Ache o ouro. Toque em uma casa para andar e segure para marcá-la. Poços e Wumpus matam.
wumpus-help-arrow-touch = Você tem uma flecha para cada Wumpus, que alcança a casa vizinha. Um grito avisa que acertou.
