package tern.bench.apps;

import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import tern.bench.Digest;
import tern.bench.WrongResultException;

/** A day of a shop in a new in-memory database: schema, bulk load, short transactions, then reports. */
final class H2Workload implements Workload {
    private static final int CUSTOMERS = 300;
    private static final int PRODUCTS = 200;
    private static final int ORDERS = 500;
    private static final int INITIAL_STOCK = 1000;
    private static final LocalDate OPENING = LocalDate.of(2024, 1, 1);

    private static final String SCHEMA = """
            CREATE TABLE customer(id INT PRIMARY KEY, name VARCHAR(200) NOT NULL, region INT, spent DECIMAL(14, 2));
            CREATE TABLE product(id INT PRIMARY KEY, title VARCHAR(200), price DECIMAL(8, 2),
                stock INT CHECK (stock >= 0));
            CREATE TABLE orders(id INT PRIMARY KEY, customer INT REFERENCES customer, placed DATE);
            CREATE TABLE line(order_id INT REFERENCES orders, position INT, product INT REFERENCES product,
                quantity INT, amount DECIMAL(12, 2), PRIMARY KEY (order_id, position));
            CREATE INDEX customer_name ON customer(name);
            CREATE INDEX orders_placed ON orders(placed)
            """;

    private static final List<String> REPORTS = List.of("""
            SELECT c.region, COUNT(DISTINCT o.id), SUM(l.amount), MAX(l.quantity)
            FROM customer c JOIN orders o ON o.customer = c.id JOIN line l ON l.order_id = o.id
            GROUP BY c.region ORDER BY 1
            """, """
            SELECT UPPER(p.title), SUM(l.quantity) sold FROM product p LEFT JOIN line l ON l.product = p.id
            WHERE p.title LIKE '%a%' GROUP BY p.id HAVING COUNT(*) > 2 ORDER BY sold DESC, p.id LIMIT 25
            """, """
            SELECT id, RANK() OVER (PARTITION BY region ORDER BY spent DESC) FROM customer ORDER BY id
            """, """
            SELECT name FROM customer c
            WHERE spent > (SELECT AVG(spent) FROM customer) AND EXISTS (
                SELECT 1 FROM orders o WHERE o.customer = c.id AND o.placed < DATE '2024-06-01')
            ORDER BY name, id
            """, """
            SELECT EXTRACT(MONTH FROM placed) m, SUM(CASE WHEN quantity > 3 THEN amount ELSE 0 END)
            FROM orders JOIN line ON order_id = id GROUP BY m ORDER BY m
            """);

    private final List<String> names;

    H2Workload() {
        Prose prose = new Prose(3);
        names = Stream.generate(() -> prose.words(3))
                .limit(CUSTOMERS + PRODUCTS)
                .toList();
    }

    @Override
    public long run() throws SQLException {
        try (Connection db = DriverManager.getConnection("jdbc:h2:mem:");
                Statement sql = db.createStatement()) {
            Random random = new Random(3);
            sql.execute(SCHEMA);
            db.setAutoCommit(false);
            load(db, random);
            long sold = 0;
            for (int order = 0; order < ORDERS; order++) {
                sold += placeOrder(db, order, random);
            }
            checkBooks(sql, sold);
            Digest digest = new Digest();
            for (String report : REPORTS) {
                addRows(sql, report, digest);
            }
            return digest.add(sql.executeUpdate("DELETE FROM line WHERE quantity = 1"))
                    .value();
        }
    }

    private void load(Connection db, Random random) throws SQLException {
        for (int id = 0; id < CUSTOMERS; id++) {
            update(db, "INSERT INTO customer VALUES (?, ?, ?, 0)", id, names.get(id), random.nextInt(12));
        }
        for (int id = 0; id < PRODUCTS; id++) {
            BigDecimal price = BigDecimal.valueOf(99 + random.nextInt(20_000), 2);
            update(db, "INSERT INTO product VALUES (?, ?, ?, ?)", id, names.get(CUSTOMERS + id), price, INITIAL_STOCK);
        }
        db.commit();
    }

    /** Returns the number of items sold. One customer in twenty changes their mind. */
    private static int placeOrder(Connection db, int order, Random random) throws SQLException {
        int customer = random.nextInt(CUSTOMERS);
        update(db, "INSERT INTO orders VALUES (?, ?, ?)", order, customer, OPENING.plusDays(random.nextInt(365)));
        int items = 0;
        for (int position = random.nextInt(4); position >= 0; position--) {
            int product = random.nextInt(PRODUCTS);
            int quantity = 1 + random.nextInt(6);
            String addLine = "INSERT INTO line SELECT ?1, ?2, id, ?3, price * ?3 FROM product WHERE id = ?4";
            update(db, addLine, order, position, quantity, product);
            update(db, "UPDATE product SET stock = stock - ? WHERE id = ?", quantity, product);
            items += quantity;
        }
        String charge = "UPDATE customer SET spent = spent + (SELECT SUM(amount) FROM line WHERE order_id = ?)";
        update(db, charge + " WHERE id = ?", order, customer);
        if (random.nextInt(20) == 0) {
            db.rollback();
            return 0;
        }
        db.commit();
        return items;
    }

    private static void update(Connection db, String sql, Object... parameters) throws SQLException {
        try (PreparedStatement statement = db.prepareStatement(sql)) {
            for (int i = 0; i < parameters.length; i++) {
                statement.setObject(i + 1, parameters[i]);
            }
            WrongResultException.checkEqual(statement.executeUpdate(), 1, "the number of changed rows");
        }
    }

    private static void checkBooks(Statement sql, long sold) throws SQLException {
        try (ResultSet books = sql.executeQuery("""
                SELECT (SELECT SUM(stock) FROM product),
                    (SELECT SUM(spent) FROM customer) = (SELECT SUM(amount) FROM line)
                """)) {
            WrongResultException.check(books.next() && books.getBoolean(2), "customers paid what their lines cost");
            WrongResultException.checkEqual(books.getLong(1), (long) PRODUCTS * INITIAL_STOCK - sold, "the stock");
        }
    }

    private static void addRows(Statement sql, String query, Digest digest) throws SQLException {
        try (ResultSet rows = sql.executeQuery(query)) {
            int columns = rows.getMetaData().getColumnCount();
            while (rows.next()) {
                for (int column = 1; column <= columns; column++) {
                    digest.add(String.valueOf(rows.getString(column)));
                }
            }
        }
    }
}
