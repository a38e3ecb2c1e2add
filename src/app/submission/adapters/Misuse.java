package powermaze;

import java.lang.reflect.Method;
import java.util.StringJoiner;

/** The solver does not have the form that the problem asks for. */
final class Misuse extends Exception {
    private static final long serialVersionUID = 1;
    /** Only the search of part 2 has this many: two rooms and a budget. */
    private static final int PARAMETERS_IN_PART_2 = 5;

    Misuse(String message) {
        super(message);
    }

    /** A method of the class or of a superclass, ready to call even if it is not public. */
    static Method requireMethod(Class<?> type, String name, Class<?>... parameters) throws Misuse {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            try {
                Method method = declaredOrPublic(owner, name, parameters);
                method.setAccessible(true);
                return method;
            } catch (NoSuchMethodException missing) {
                // A superclass may have it.
            }
        }

        StringJoiner signature = new StringJoiner(", ", name + "(", ")");
        for (Class<?> parameter : parameters) signature.add(parameter.getSimpleName());
        String advice = parameters.length == PARAMETERS_IN_PART_2 ? "; for the first part, give --no-power" : "";
        throw new Misuse(type.getSimpleName() + " has no method " + signature + advice);
    }

    /** Only getMethod finds a default method of an interface, and only getDeclaredMethod a private one. */
    private static Method declaredOrPublic(Class<?> type, String name, Class<?>[] parameters)
            throws NoSuchMethodException {
        try {
            return type.getMethod(name, parameters);
        } catch (NoSuchMethodException notPublic) {
            return type.getDeclaredMethod(name, parameters);
        }
    }
}
