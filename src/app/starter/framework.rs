//! The classes that a Java or Python solver is written against. Starters hold them, and the
//! checker supplies them to a solver that comes without.

/// Each Java class by its name, with the course's signatures.
pub const JAVA_FRAMEWORK: &[(&str, &str)] = &[
    (
        "IMazeSolver",
        include_str!("template/java/framework/IMazeSolver.java"),
    ),
    (
        "IMazeSolverWithPower",
        include_str!("template/java/framework/IMazeSolverWithPower.java"),
    ),
    (
        "ImprovedMazePrinter",
        include_str!("template/java/framework/ImprovedMazePrinter.java"),
    ),
    ("Maze", include_str!("template/java/framework/Maze.java")),
    (
        "MazePrinter",
        include_str!("template/java/framework/MazePrinter.java"),
    ),
    ("Room", include_str!("template/java/framework/Room.java")),
];

/// `maze.py`, with the classes `Maze` and `Room`.
pub const PYTHON_MAZE: &str = include_str!("template/python/maze.py");
