## Commands and keys

keys-brush = Escolher o que pintar.
keys-cursor = Mover o cursor.
keys-editor-leave = Sair. As alterações não salvas ficam em Meus mapas.
keys-editor-undo = Desfazer e refazer.
keys-erase = Apagar. O botão direito também apaga.
keys-finish = Deixar o topo.
keys-mend = Corrigir o formato. Ir ao próximo problema.
keys-new = Limpar o mapa ou sortear um deste tamanho.
keys-paint = Pintar. Clicar ou arrastar também pinta.
keys-pause = Pausar. O tempo volta a correr no próximo passo.
keys-pen = Baixar a caneta, para o cursor desenhar.
keys-resize = Mudar o tamanho.
keys-restart = Recomeçar a fase na hora.
keys-save = Salvar o mapa. Copiar, renomear ou excluir.
keys-try = Testar a fase. Mostrar a melhor rota.
keys-wait = Esperar um instante. Esperar não gasta passos.

do-best-route = melhor rota
do-all-problems = todos os problemas
do-clear = limpar
do-delete = excluir
do-download = baixar
do-download-anyway = baixar assim mesmo
do-epilogue = subir ao topo
do-file = arquivo
do-finish = terminar
do-generate = sortear
do-mend = corrigir
do-next = seguir
do-next-problem = próximo problema
do-narrower = estreitar
do-new-run = nova jornada
do-paint = pintar
do-rename = renomear
do-replace = substituir
do-resize = tamanho
do-revert = reverter
do-save = salvar
do-save-anyway = salvar assim mesmo
do-save-as = salvar como
do-shorter = mais baixo
do-taller = mais alto
do-tools = opções
do-wait = esperar
do-walk = andar
do-wider = alargar
confirm-unsaved = Sair sem salvar o mapa?

## Scores and storage

best-moves = Recorde { $best }
best-run =
    { $best ->
        [1] Seu recorde: 1 fase
       *[other] Seu recorde: { $best } fases
    }

## The menu

solong-about = Junte três fragmentos da triforce, desvie dos Octoroks e saia pela porta. Uma homenagem não oficial ao primeiro Zelda.
solong-brief = Junte três peças, fuja dos monstros
menu-campaign = Campanha
menu-campaign-about = Doze fases, por bosque, praia, caverna e templo. Iguale o par para levar o ouro.
menu-campaign-brief = Doze fases, com medalhas
menu-level-about = { $region }. { $lesson }
menu-level-par = Par{ "\u00A0" }{ $par }.
menu-endless = Sem fim
menu-endless-about = Fases novas, cada vez mais difíceis, até acertarem você.
menu-endless-brief = Até acertarem você
menu-editor = Editor de mapas
menu-editor-about = Desenhe uma fase, veja o par, teste e salve em um arquivo .ber.
menu-maps = Meus mapas
menu-maps-about = Os mapas que você salvou ou alterou: jogue, edite, renomeie ou exclua.
menu-map-about = Um mapa que você salvou.
menu-unsaved-map-about = Um mapa com alterações não salvas, como você o deixou.
menu-map-has-problems = Ele tem problemas.
menu-time = Tempo
menu-time-about = Se os Octoroks de so_long andam enquanto você pensa, ou só agem quando você age.
time-running = corrido
time-turn-based = por turnos

## The game

solong = so_long
solong-endless-title = Sem fim: fase { $level }
solong-map-name = Mapa de { $size }
solong-par = Par { $par }
solong-par-at-most = Par { $par } ou menos
solong-best-route = so_long: a melhor rota
solong-moves = Passos { $moves }
solong-ready = O tempo começa a correr no seu primeiro passo.
solong-watch = Observe os Octoroks e parta quando quiser.
solong-no-way = Não há caminho até lá.
solong-way-barred = O resto do caminho não é seguro agora. Espere a hora certa.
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
solong-summary =
    { $moves ->
        [one] { $moves } passo
       *[other] { $moves } passos
    }
solong-won = Você chegou à porta em { $moves } passos.
solong-hit = Acertaram você.
solong-hit-by-rock = Uma pedra acertou você.
solong-hit-by-octorok = Um Octorok pegou você.
solong-ending-won = A triforce é sua!
solong-ending-all-won = Você venceu a última fase!
solong-ending-dead = Adeus, herói
solong-ending-unproved = O par não foi provado mínimo.
solong-ending-undone = * usou desfazer
solong-ending-seen-before = * não de primeira
solong-ending-best = Seu recorde: { $best }
solong-ending-run = Fases vencidas: { $levels }. Seu recorde: { $best }

medal-gold = Ouro: o par é { $par }.
medal-silver = Prata. O ouro pede { $next } passos.
medal-bronze = Bronze. A prata pede { $next } passos.

solong-help-hero = Cada passo conta; esperar e esbarrar na parede, não. Clique em uma casa para andar até ela.
solong-help-pieces = Junte todos os fragmentos da triforce.
solong-help-door = O último fragmento abre a porta. Passe por ela para vencer.
solong-help-octorok = Os Octoroks vão e vêm com metade da sua velocidade e nunca perseguem você. Um toque e o jogo acaba.
solong-help-puffed = Em cada ponta do caminho, o Octorok incha e cospe uma pedra.
solong-help-warning = Estas marcas mostram por onde a pedra vai passar. Saia da linha.

region-wood = O bosque
region-shore = A praia
region-cave = A caverna
region-temple = O templo

epilogue-title = Fim
epilogue-night = Você sobe os últimos degraus, e os fragmentos vibram em suas mãos.
epilogue-dawn = A triforce está inteira, e o dia nasce sobre a ilha.
epilogue-heading = Até logo, e obrigado!
epilogue-story = A luz volta ao bosque, à praia e à caverna. Os Octoroks não têm mais o que guardar, e você pode ir para casa.
epilogue-unwon =
    { $count ->
        [1] Uma fase ainda espera por você.
       *[other] { $count } fases ainda esperam por você.
    }
epilogue-short-of-gold =
    { $count ->
        [1] Ainda falta uma medalha de ouro.
       *[other] Ainda faltam { $count } medalhas de ouro.
    }
epilogue-all-gold = Ouro em todas as fases: ninguém consegue com menos passos.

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
editor-place = linha { $line }, coluna { $column }
tile-wall = Parede
tile-floor = Chão
tile-piece = Fragmento
tile-octorok = Octorok
tile-start = Início
tile-door = Porta
tile-none = Nada
editor-how = Clique ou arraste para pintar. O botão direito apaga.
editor-pen-down = A caneta está baixada: o cursor desenha por onde passa.
editor-resizing = Mova as paredes da direita e de baixo.
editor-border = A borda precisa ser parede.
editor-border-again = A borda precisa ser parede. Pinte de novo para abrir uma brecha assim mesmo.
editor-invalid = Resolva os problemas primeiro.
editor-no-letter = Este mapa não tem letra para isso. Escolha uma com --letters.
editor-too-small = Não há espaço para sortear um mapa.
editor-too-large = Um mapa sorteado pode ter até 128x128.
editor-unsaved-changes = O mapa está como você o deixou, sem salvar.
editor-file-changed = O arquivo mudou depois destas alterações não salvas.
editor-reverted = As alterações não salvas foram descartadas.
editor-valid = Mapa válido.
editor-solving = Calculando o par...
editor-unwinnable = Os Octoroks barram tudo
editor-no-route = Nenhuma rota encontrada
editor-no-par = Grande demais para um par
editor-tools = Opções
editor-file = Arquivo
editor-hide-route = esconder a rota
editor-unknown-letter = { $letter } não é letra de mapa
editor-paint-every = pintar todo { $letter } como { $tile }
editor-ask-invalid = Salvar um mapa com problemas?
editor-invalid-about = Do jeito que está, os corretores vão recusá-lo.
editor-ask-invalid-download = Baixar um mapa com problemas?
editor-problems = Problemas: { $count }
editor-more-alike = { $what }: mais { $count }
editor-ask-name = Salvar em Meus mapas como
editor-ask-new-name = Renomear o mapa para
editor-ask-replace = Substituir aquele mapa?
editor-replace-about = Você já tem { $name }. Ele será perdido para sempre.
editor-ask-delete = Excluir este mapa?
editor-delete-about = { $name } será perdido para sempre.
editor-deleted = O mapa foi excluído.
editor-not-deleted = Não foi possível excluir o mapa.
editor-renamed = Renomeado: { $place }
editor-downloaded = Baixado: { $place }
editor-saved = Salvo: { $place }
editor-saved-in-my-maps = Salvo em Meus mapas: { $place }
editor-saved-over = Salvo. Havia outra versão, que ficou em Meus mapas como { $name }.
editor-help-paint = Escolha um pincel e clique ou arraste no mapa. O botão direito apaga.
editor-help-valid = Um mapa válido tem paredes em toda a volta, um início, uma porta e ao menos um fragmento, tudo ao alcance. O par é o mínimo de passos para vencer.
editor-help-problems = Os problemas ficam marcados. Corrigir tira linhas em branco e espaços em volta, põe maiúsculas, completa linhas curtas com paredes e termina o nome em .ber.
editor-help-file = Salvar guarda o mapa, mesmo com problemas. Arquivo copia, reverte, renomeia ou exclui. Opções muda o tamanho ou recomeça o mapa.
overview-help-problems = Os problemas ficam marcados. Edite o mapa para corrigi-los.
overview-unsaved = Há alterações não salvas. Edite o mapa para salvá-las.
mended-name = Nome agora em .ber.
mended-blank-line =
    { $count ->
        [1] 1 linha em branco a menos.
       *[other] { $count } linhas em branco a menos.
    }
mended-whitespace =
    { $count ->
        [1] 1 linha aparada.
       *[other] { $count } linhas aparadas.
    }
mended-letter-case =
    { $count ->
        [1] 1 maiúscula.
       *[other] { $count } maiúsculas.
    }
mended-not-rectangular =
    { $count ->
        [1] 1 linha completada com paredes.
       *[other] { $count } linhas completadas com paredes.
    }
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
problem-no-floor = Falta chão
problem-unreachable-collectible = Fragmento inalcançável
problem-unreachable-exit = Porta inalcançável

## Links and files

open-bad-map = Este mapa não é válido.
open-loose-map = Dá para jogar este mapa, mas os avaliadores o recusam.
open-problem = Linha { $line }, coluna { $column }: { $what }
solong-share = Quem abrir este link joga esta fase.

## For screen readers
sprite-octorok = Octorok virado para { $way }
sprite-puffed-octorok = Octorok prestes a cuspir para { $way }
sprite-wall = parede
sprite-door-closed = porta fechada
sprite-door-open = porta aberta
sprite-piece = fragmento
sprite-rock = pedra
sprite-warning = vem pedra
sprite-problem = problema
sprite-route = melhor rota

narrate-hero = Linha { $line }, coluna { $column }.
narrate-cell = Linha { $line }, coluna { $column }: { $what }.

## For a touch screen

editor-how-touch = Toque ou arraste para pintar. Segure uma casa para apagar.
editor-help-paint-touch = Escolha um pincel e toque ou arraste no mapa. Segure uma casa para apagar. Dois dedos movem e ampliam o mapa.
editor-help-file-touch = Salvar guarda o mapa, mesmo com problemas. Arquivo copia, reverte, renomeia, baixa ou exclui. Opções muda o tamanho ou recomeça o mapa.
solong-help-hero-touch = Ande com as setas na tela, ou toque aonde quer ir. Um toque no herói espera. Só os passos contam.

solong-daily = Fase do dia
solong-daily-about = Vença com o mínimo de passos. As fases crescem de segunda a domingo.
