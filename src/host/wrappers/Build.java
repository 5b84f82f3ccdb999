// Compiles a user's Java file, whatever its public class is called. `java` runs this from source.
package puzzlelab;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Writes the classes, and lists the user's own in classes.txt. */
public final class Build {
    private Build() {}

    /** Takes the folder for the classes, and the sources. */
    public static void main(String[] arguments) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files =
            compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        List<JavaFileObject> sources = new ArrayList<>();
        List<String> paths = List.of(arguments).subList(1, arguments.length);
        for (JavaFileObject source : files.getJavaFileObjectsFromStrings(paths)) {
            sources.add(new ForwardingJavaFileObject<>(source) {
                @Override
                public boolean isNameCompatible(String name, Kind kind) {
                    return !name.endsWith("-info");
                }
            });
        }

        List<String> classes = new ArrayList<>();
        JavaFileManager listing = new ForwardingJavaFileManager<>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location location, String name,
                JavaFileObject.Kind kind, FileObject sibling) throws IOException {
                if (!name.startsWith("puzzlelab.")) {
                    classes.add(name);
                }
                return super.getJavaFileForOutput(location, name, kind, null);
            }
        };
        List<String> options =
            List.of("-nowarn", "-proc:none", "-cp", arguments[0], "-d", arguments[0]);
        if (!compiler.getTask(null, listing, null, options, null, sources).call()) {
            System.exit(1);
        }
        Files.write(Path.of(arguments[0], "classes.txt"), classes);
    }
}
