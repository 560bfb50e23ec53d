package dev.touchstone.impact.page;

import dev.touchstone.impact.Dataset;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.LayeredMetaDataProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Puts datasets in layers, sources to the left, so that few links cross. */
final class Layout {
  /** The layer is from 0. Within it, the rank only gives an order. */
  record Place(int layer, double rank) {}

  private Layout() {}

  static Map<Dataset, Place> of(Set<Dataset> datasets, Set<List<Dataset>> links) {
    LayoutMetaDataService.getInstance()
        .registerLayoutMetaDataProviders(new LayeredMetaDataProvider());
    ElkNode graph = ElkGraphUtil.createGraph();
    graph
        .setProperty(LayeredOptions.DIRECTION, Direction.RIGHT)
        .setProperty(LayeredOptions.SEPARATE_CONNECTED_COMPONENTS, false)
        .setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.POLYLINE)
        .setProperty(LayeredOptions.NODE_PLACEMENT_STRATEGY, NodePlacementStrategy.SIMPLE)
        .setProperty(LayeredOptions.THOROUGHNESS, datasets.size() > 200 ? 1 : 7);
    Map<Dataset, ElkNode> nodes = new LinkedHashMap<>();
    for (Dataset dataset : datasets) {
      ElkNode node = ElkGraphUtil.createNode(graph);
      node.setDimensions(1, 1);
      nodes.put(dataset, node);
    }
    links.forEach(
        link -> ElkGraphUtil.createSimpleEdge(nodes.get(link.get(0)), nodes.get(link.get(1))));
    new LayeredLayoutProvider().layout(graph, new NullElkProgressMonitor());
    List<Long> layers =
        nodes.values().stream().map(node -> Math.round(node.getX())).distinct().sorted().toList();
    Map<Dataset, Place> places = new HashMap<>();
    nodes.forEach(
        (dataset, node) ->
            places.put(
                dataset,
                new Place(Collections.binarySearch(layers, Math.round(node.getX())), node.getY())));
    return places;
  }
}
