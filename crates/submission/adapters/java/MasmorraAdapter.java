import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Speaks masmorra's agent protocol for a MyAI that was written for UC Irvine's shell. */
public final class MasmorraAdapter {
    private static final PrintStream ANSWERS = System.out;
    private static final int MAX_FRAMES = 12;
    private static volatile boolean isDone = false;

    public static void main(String[] args) throws IOException {
        // The agent gets other streams, so that nothing it prints or reads can disturb the protocol.
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        System.setOut(System.err);
        System.setIn(new Keyboard());
        Thread game = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (!isDone) {
                printStack("When it was stopped, the agent was here:", game.getStackTrace());
            }
        }));

        MyAI agent = null;
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            List<String> words = Arrays.asList(line.split(" "));
            try {
                if (words.get(0).equals("start")) {
                    agent = new MyAI();
                } else if (words.get(0).equals("sense")) {
                    answer(act(agent, words));
                }
            } catch (Throwable thrown) {
                printStack(thrown.toString(), thrown.getStackTrace());
                fail("raised", thrown + place(thrown.getStackTrace()));
            }
        }
        isDone = true;
        System.exit(0);
    }

    private static String act(MyAI agent, List<String> words) {
        Agent.Action action = agent.getAction(words.contains("stench"), words.contains("breeze"),
                words.contains("glitter"), words.contains("bump"), words.contains("scream"));
        if (action == null) {
            fail("returned", "null");
        }
        return action.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static void answer(String line) {
        ANSWERS.println(line);
        ANSWERS.flush();
    }

    /** Reports the agent's error and leaves, in a way that the agent cannot catch. */
    private static void fail(String kind, String detail) {
        String line = detail.replaceAll("\\s+", " ");
        answer("error " + kind + " " + line.substring(0, Math.min(line.length(), 300)));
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

    /** To read standard input is an error, since the agent would wait for ever. */
    private static final class Keyboard extends InputStream {
        @Override
        public int read() {
            printStack("\nThe agent reads the keyboard here:", new Throwable().getStackTrace());
            fail("input", "");
            return -1;
        }
    }
}
