import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import masmorra.SeededRandom;

/** Speaks masmorra's agent protocol for a MyAI that was written for UC Irvine's shell. */
public final class MasmorraAdapter {
    /** The actions in the order of their numbers in an answer. */
    private static final Agent.Action[] ACTIONS = {Agent.Action.FORWARD, Agent.Action.TURN_LEFT,
            Agent.Action.TURN_RIGHT, Agent.Action.GRAB, Agent.Action.SHOOT, Agent.Action.CLIMB};
    private static final String[] PERCEPTS = {"stench", "breeze", "glitter", "bump", "scream"};
    private static final int STENCH = 1, BREEZE = 2, GLITTER = 4, BUMP = 8, SCREAM = 16;
    /** The referee's timeout is for one action, so actions are kept from it for no longer than this. */
    private static final long MAX_NANOSECONDS_AHEAD = 20_000_000;
    private static final int MAX_FRAMES = 12;

    private static final OutputStream ANSWERS = new FileOutputStream(FileDescriptor.out);
    /** A digit for each action that the referee has not been told of. */
    private static final StringBuilder CHOSEN = new StringBuilder();
    private static volatile boolean isDone = false;

    public static void main(String[] args) throws IOException {
        // The agent gets other streams, so that nothing it prints or reads can disturb the protocol.
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        String line = requests.readLine();
        if (line == null) {
            return;
        }
        int actionsAhead = Integer.parseInt(value(line, "ahead"));
        // Unless somebody is watching, the output is written in blocks.
        OutputStream output = new BufferedOutputStream(new FileOutputStream(FileDescriptor.err), 1 << 16);
        System.setErr(new PrintStream(output, actionsAhead == 0, "UTF-8"));
        System.setOut(System.err);
        System.setIn(new Keyboard());
        Runtime.getRuntime().addShutdownHook(new StopReporter(Thread.currentThread()));

        SeededRandom.seedAll(0);
        for (; line != null; line = requests.readLine()) {
            try {
                // The class's static fields are set once in a process, and so must not draw from a world's numbers.
                Class.forName("MyAI");
                if (!line.contains(" try=") || value(line, "try").equals("1")) {
                    SeededRandom.seedAll(Long.parseUnsignedLong(value(line, "seed")));
                }
                play(new MyAI(), requests, actionsAhead);
            } catch (Throwable thrown) {
                printStack(thrown.toString(), thrown.getStackTrace());
                fail("raised " + thrown + place(thrown.getStackTrace()));
            }
        }
        isDone = true;
        System.exit(0);
    }

    /** The value of a key that a `start` line has. */
    private static String value(String start, String key) {
        return start.split(" " + key + "=")[1].split(" ")[0];
    }

    /** While nothing new can be sensed it plays on by itself, which saves most trips to the referee. */
    private static void play(MyAI agent, BufferedReader requests, int actionsAhead) throws IOException {
        Memory memory = new Memory();
        for (String line = requests.readLine(); line != null && line.startsWith("sense"); line = requests.readLine()) {
            int sensed = 0;
            for (int bit = 0; bit < PERCEPTS.length; bit++) {
                sensed |= line.contains(PERCEPTS[bit]) ? 1 << bit : 0;
            }
            memory.sense(sensed);
            long deadline = System.nanoTime() + MAX_NANOSECONDS_AHEAD;
            while (sensed >= 0) {
                Agent.Action action = agent.getAction((sensed & STENCH) != 0, (sensed & BREEZE) != 0,
                        (sensed & GLITTER) != 0, (sensed & BUMP) != 0, (sensed & SCREAM) != 0);
                if (action == null) {
                    fail("returned null");
                }
                CHOSEN.append(Arrays.asList(ACTIONS).indexOf(action));
                sensed = memory.act(action, --actionsAhead >= 0 && System.nanoTime() < deadline);
            }
            answer("");
        }
    }

    /** Sends the chosen actions, and then a report of what the agent did after them, if there is one. */
    private static void answer(String report) {
        if (!report.isEmpty()) {
            String line = report.replaceAll("\\s+", " ");
            CHOSEN.append('!').append(line, 0, Math.min(line.length(), 300));
        }
        try {
            ANSWERS.write(CHOSEN.append('\n').toString().getBytes("UTF-8"));
        } catch (IOException closed) {
            Runtime.getRuntime().halt(1);
        }
        CHOSEN.setLength(0);
    }

    /** Reports the agent's error and leaves, in a way that the agent cannot catch. */
    private static void fail(String report) {
        System.out.flush();
        answer(report);
        Runtime.getRuntime().halt(1);
    }

    private static boolean isOurs(StackTraceElement frame) {
        return frame.getClassName().startsWith("MasmorraAdapter");
    }

    private static void printStack(String heading, StackTraceElement[] frames) {
        System.err.println(heading);
        Arrays.stream(frames).filter(frame -> !isOurs(frame)).limit(MAX_FRAMES)
                .forEach(frame -> System.err.println("    at " + frame));
    }

    /** The innermost line of the student's, whose classes are in no package. */
    private static String place(StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            if (!isOurs(frame) && !frame.getClassName().contains(".")) {
                return " (" + frame.getFileName() + ", line " + frame.getLineNumber() + ")";
            }
        }
        return "";
    }

    /** What the agent has sensed in this game, and so what it will sense again. */
    private static final class Memory {
        /** A cell is one number, so a step is another: east, north, west or south. */
        private static final int[] STEPS = {1, 4096, -1, -4096};

        private final Map<Integer, Integer> signs = new HashMap<>();
        private final Set<Integer> walls = new HashSet<>();
        private int cell, heading;
        private boolean hasStepped;

        /** Takes the percepts that followed the last action, which could not be foreseen. */
        void sense(int percepts) {
            if ((percepts & BUMP) != 0) {
                walls.add(cell + STEPS[heading]);
            } else if (hasStepped) {
                cell += STEPS[heading];
            }
            signs.put(cell, percepts & ~(BUMP | SCREAM));
        }

        /** Takes an action, and returns the percepts that follow it, or -1 if only the referee knows them. */
        int act(Agent.Action action, boolean mayForesee) {
            hasStepped = action == Agent.Action.FORWARD;
            boolean isTurn = action == Agent.Action.TURN_LEFT || action == Agent.Action.TURN_RIGHT;
            if (isTurn) {
                heading = (heading + (action == Agent.Action.TURN_LEFT ? 1 : 3)) % 4;
            }
            int here = signs.get(cell);
            int ahead = cell + STEPS[heading];
            if (!mayForesee) {
                return -1;
            }
            if (!hasStepped) {
                return isTurn || action == Agent.Action.GRAB && (here & GLITTER) == 0 ? here : -1;
            }
            if (signs.containsKey(ahead)) {
                cell = ahead;
                return signs.get(cell);
            }
            return walls.contains(ahead) ? here | BUMP : -1;
        }
    }

    /** Says where the agent was when the program was stopped, and writes what it had printed. */
    private static final class StopReporter extends Thread {
        private final Thread game;

        StopReporter(Thread game) {
            this.game = game;
        }

        @Override
        public void run() {
            if (!isDone) {
                printStack("When it was stopped, the agent was here:", game.getStackTrace());
            }
            System.out.flush();
        }
    }

    /** To read standard input is an error, since the agent would wait for ever. */
    private static final class Keyboard extends InputStream {
        @Override
        public int read() {
            printStack("\nThe agent reads the keyboard here:", new Throwable().getStackTrace());
            fail("input");
            return -1;
        }
    }
}
