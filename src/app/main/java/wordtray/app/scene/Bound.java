package wordtray.app.scene;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks what an FXML file may use: a view's field that holds a view-model, and that view-model's methods, which take no
 * arguments. FXML reads a value as {@code ${model.title}}, and follows it if it is observable. It runs a method that
 * returns nothing as {@code onAction="$model.save"}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface Bound {}
