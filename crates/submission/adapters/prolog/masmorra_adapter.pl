% Speaks masmorra's agent protocol for an agent that was written for Holder's Prolog simulator.
% It runs in a copy of the student's folder, and is told the agent's file.
:- module(masmorra_adapter, []).
:- use_module(library(lists)).
:- use_module(library(readutil)).
:- initialization(main, main).

% The actions in the order of their numbers in an answer.
actions([goforward, turnleft, turnright, grab, shoot, climb]).

main :-
    current_prolog_flag(argv, [File]),
    take_streams,
    load_files(user:File, []),
    (   current_predicate(user:run_agent/2) -> true ; borrow_run_agent ),
    stand_in(display_world),
    stand_in(display_action(_)),
    repeat,
    \+ play_world,
    !,
    halt(0).

% The protocol keeps the real streams, so that nothing the agent prints or reads can disturb it.
take_streams :-
    prompt(_, ''),
    set_stream(user_input, alias(masmorra_requests)),
    set_stream(user_output, alias(masmorra_answers)),
    open_string("", Nothing),
    set_stream(Nothing, alias(user_input)),
    set_input(Nothing),
    set_stream(user_error, alias(user_output)),
    set_stream(user_error, buffer(line)),
    set_output(user_error).

% Some courses keep `run_agent` in a file of their own, beside what would start their simulator.
borrow_run_agent :-
    expand_file_name('*.pl', Files),
    forall(( member(File, Files),
             catch(read_file_to_terms(File, Terms, [syntax_errors(dec10)]), _, fail),
             member((run_agent(Percept, Action) :- Body), Terms) ),
           assertz(user:(run_agent(Percept, Action) :- Body))).

% Agents call these of the simulator's to see the mine, which is not here to be shown.
stand_in(Head) :-
    (   current_predicate(_, user:Head) -> true ; assertz(user:Head) ).

% Each world begins with the facts that the file was loaded with, since many agents never forget the last one's.
% Fails at the end of the input.
play_world :-
    read_words(Start),
    pair(Start, "seed", 0, Seed),
    set_random(seed(Seed)),
    catch(snapshot(play_tries(Start, init_agent)), Error, report_error(Error)).

play_tries(Start, Begin) :-
    (   user:Begin -> true ; report("raised ~w failed", [Begin]) ),
    play,
    pair(Start, "try", 1, Try),
    pair(Start, "tries", 1, Tries),
    (   Try =:= Tries
    ->  true
    ;   read_words(Next),
        (   current_predicate(user:restart_agent/0) -> play_tries(Next, restart_agent) ; play_tries(Next, init_agent) )
    ).

play :-
    read_words([Kind|Words]),
    (   Kind == "sense" -> act(Words), play ; true ).

act(Words) :-
    findall(Sensed, ( member(Name, ["stench", "breeze", "glitter", "bump", "scream"]),
                      ( memberchk(Name, Words) -> Sensed = yes ; Sensed = no ) ), Percept),
    choose(Percept, Number),
    format(masmorra_answers, "~d~n", [Number]),
    flush_output(masmorra_answers).

% As in the simulator, what is no action backtracks into the agent, and an unbound one is the first.
choose(Percept, Number) :-
    actions(Actions),
    Complaint = complaint("raised run_agent(~w, Action) failed", Percept),
    (   user:run_agent(Percept, Action),
        nb_setarg(1, Complaint, "returned ~q"),
        nb_setarg(2, Complaint, Action),
        nth0(Number, Actions, Action)
    ->  true
    ;   Complaint = complaint(Format, Subject),
        report(Format, [Subject])
    ).

read_words(Words) :-
    read_line_to_string(masmorra_requests, Line),
    Line \== end_of_file,
    split_string(Line, " =", "\r", Words).

pair(Words, Key, Default, Value) :-
    (   nextto(Key, Text, Words) -> number_string(Value, Text) ; Value = Default ).

report_error(error(existence_error(procedure, Name), _)) :-
    !,
    report("raised Unknown procedure: ~q (the simulator's own facts are not there to be read)", [Name]).
report_error(Error) :-
    print_message(error, Error),
    (   Error = error(Formal, _) -> true ; Formal = Error ),
    report("raised ~W", [Formal, [quoted(true), max_depth(6)]]).

% Reports the agent's error and leaves.
report(Format, Arguments) :-
    format(masmorra_answers, "!~@~n", [format(Format, Arguments)]),
    flush_output(masmorra_answers),
    halt(1).
