package masmorra;

import java.lang.reflect.Field;
import java.util.Collections;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.ThreadLocalRandom;

/** Stands in for an agent's `new Random()`. Until it is given a seed, its numbers follow from the world's. */
public final class SeededRandom extends Random {
    private static final long serialVersionUID = 1;
    private static final Random SOURCE = new Random(0);

    private boolean hasOwnSeed;

    public SeededRandom() {
        super(0);
        hasOwnSeed = false;
    }

    /** Seeds every instance, `Math.random`, `Collections.shuffle` and this thread's `ThreadLocalRandom`. */
    public static void seedAll(long seed) {
        // A `Random` begins almost alike for neighbouring seeds.
        SplittableRandom seeds = new SplittableRandom(seed);
        SOURCE.setSeed(seeds.nextLong());
        try {
            Class<?> holder = Class.forName("java.lang.Math$RandomNumberGeneratorHolder");
            ((Random) field(holder, "randomNumberGenerator").get(null)).setSeed(seeds.nextLong());
            field(Collections.class, "r").set(null, SOURCE);
            ThreadLocalRandom.current();
            field(Thread.class, "threadLocalRandomSeed").setLong(Thread.currentThread(), seeds.nextLong());
        } catch (ReflectiveOperationException | RuntimeException hidden) {
            // These fields are no part of Java's interface. Where they have moved, the agent plays all the same.
        }
    }

    private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    @Override
    public synchronized void setSeed(long seed) {
        super.setSeed(seed);
        hasOwnSeed = true;
    }

    @Override
    protected int next(int bits) {
        return hasOwnSeed ? super.next(bits) : SOURCE.nextInt() >>> (32 - bits);
    }

    /** These come in pairs, and the second must not be kept for another world. */
    @Override
    public synchronized double nextGaussian() {
        return hasOwnSeed ? super.nextGaussian() : SOURCE.nextGaussian();
    }
}
